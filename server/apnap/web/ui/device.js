/** What kind of screen this is. The style sheets ask the same questions, in the same words. */

const phone = matchMedia("(width < 700px), (height < 520px)");
const touch = matchMedia("(pointer: coarse)");

/** Upright or sideways. */
export const onPhone = () => phone.matches;

export const byTouch = () => touch.matches;
