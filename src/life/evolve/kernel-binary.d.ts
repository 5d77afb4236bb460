// Each compiled kernel in base64, from scripts/kernel-plugin.js.

declare module 'virtual:tile-kernel' {
  const binary: string;
  export default binary;
}

declare module 'virtual:hash-kernel' {
  const binary: string;
  export default binary;
}
