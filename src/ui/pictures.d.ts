/** The address of a game-icon's own file: see `build/pictures.ts`. */
declare module '~pictures/*' {
  const url: string;
  export default url;
}
