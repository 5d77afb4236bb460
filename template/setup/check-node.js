/** Ends the process if Vite cannot run on this Node. npm would only warn, and then leave out Vite's native code. */
export function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(
    `This is Node ${process.versions.node}. The versions that work are Node 20 from 20.19, and Node 22.12 or later.\n` +
      'Install one of them from https://nodejs.org, and run this command again.',
  );
  process.exit(1);
}
