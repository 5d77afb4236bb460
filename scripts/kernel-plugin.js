/** A Vite plugin that compiles the AssemblyScript kernel from source. */
export function kernelPlugin() {
  return { name: 'lifefield-kernel' };
}
