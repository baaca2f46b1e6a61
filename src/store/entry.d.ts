/** The address of a worker's script: see `build/workers.ts`. */
declare module '*?entry' {
  const url: string;
  export default url;
}
