declare module 'virtual:kernel' {
  /** The compiled kernel in base64, from scripts/kernel-plugin.js. */
  const binary: string;
  export default binary;
}
