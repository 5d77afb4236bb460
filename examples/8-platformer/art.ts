export const HERO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <path d="M26 78h18v14H26ZM56 78h18v14H56Z" fill="#14304a"/>
  <rect x="12" y="12" width="76" height="70" rx="26" fill="#ff6b4a" stroke="#14304a" stroke-width="5"/>
  <rect x="36" y="27" width="46" height="29" rx="14" fill="#fff"/>
  <path d="M55 38v7M70 38v7" stroke="#14304a" stroke-width="8" stroke-linecap="round"/>
</svg>`;

export const STAR = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linejoin="round">
  <path d="m50 7 13 28 31 4-23 21 6 31-27-15-27 15 6-31L6 39l31-4Z" fill="#fd4" stroke="#14304a" stroke-width="5"/>
</svg>`;

export const CLOUD = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <path d="M19 66a14 14 0 0 1 1-28 22 22 0 0 1 40-9 15 15 0 0 1 22 11 13 13 0 0 1 0 26Z" fill="#fff"/>
</svg>`;
