import './stencil.css';
import type { Icon } from './game-ui.ts';
import { classes } from './style.ts';

/**
 * An icon cut from a file, such as `~pictures/ogre`, so that its outline is fetched only when it is shown.
 * Each call makes a new component, so call it outside of rendering.
 */
export function stencil(url: string): Icon {
  const mask = { maskImage: `url("${url}")` };
  // The mask is on a child, because it would cut off the icon's own drop shadow.
  return ({ className, style }) => (
    <span className={classes('icon stencil', className)} style={style} aria-hidden="true">
      <span style={mask} />
    </span>
  );
}
