/** The address of a game-icon's own file: see `vite.pictures.ts`. */
declare module '~pictures/*' {
  const url: string;
  export default url;
}
