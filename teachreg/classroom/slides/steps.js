// Finds where to break a slide that is taller than the screen.

const NEVER_BROKEN = "svg, math, tr, input, textarea, button, .teachreg-figure, [style*=max-height]";
const WHOLE_IF_IT_FITS = ".output, .solution, table, [role=math], fieldset";
// An equation ends the sentence before it, and a solution's heading is no use alone.
const JOINED = "p:has(> .equations), .solution > :nth-child(2)";
// Any other block stays in one piece if it takes less than this much of the screen.
const SHORT = 0.45;

// The top and bottom of each thing that must not be cut.
function* pieces(node, screen) {
  if (node.nodeType === Node.TEXT_NODE) {
    const lines = document.createRange();
    lines.selectNode(node);
    yield* lines.getClientRects();
  } else if (node.checkVisibility?.() && !node.matches(".announcer")) {
    const { top, bottom, height } = node.getBoundingClientRect();
    const most = node.matches(NEVER_BROKEN) ? Infinity : screen * (node.matches(WHOLE_IF_IT_FITS) ? 1 : SHORT);
    if (height <= most) yield { top, bottom };
    else for (const child of node.childNodes) yield* pieces(child, screen);
    const before = node.matches(JOINED) && node.previousElementSibling?.getBoundingClientRect();
    if (before) yield { top: before.bottom - 4, bottom: top + 20 };
  }
}

// The top and bottom of each screenful, measured from the top of the slide.
export function stepsOf(slide, screen) {
  const origin = slide.getBoundingClientRect().top, bands = [], steps = [];
  const found = [...pieces(slide, screen)].filter(({ top, bottom }) => bottom > top);
  for (const { top, bottom } of found.sort((one, other) => one.top - other.top)) {
    const last = bands.at(-1);
    if (last && top - origin < last.bottom - 1) last.bottom = Math.max(last.bottom, bottom - origin);
    else bands.push({ top: top - origin, bottom: bottom - origin });
  }
  for (const band of bands) {
    const last = steps.at(-1);
    if (last && band.bottom - last.top <= screen + 0.5) last.bottom = band.bottom;
    else steps.push(band);
  }
  return steps.length ? steps : [{ top: 0, bottom: 0 }];
}
