/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Markup } from "../../i18n";
import { graphemeEnds, type Run, runsOf } from "../../text";
import { timePlugin } from "../../time";
import { useSurface } from "../context";

/** Draws styled text. What lies past `shown` is invisible but takes up its space, so that no word jumps to another line. */
function draw(runs: readonly Run[], shown = Infinity): VNode[] {
  let left = shown;
  return runs.map(({ text, bold, italic, underline, color, styles }, index) => {
    const cut = Math.max(0, left);
    left -= text.length;
    const style = {
      fontWeight: bold ? "bold" : "",
      fontStyle: italic ? "italic" : "",
      textDecoration: underline ? "underline" : "",
      color: color ?? "",
    };
    return (
      <span key={index} style={style} class={styles.map((name) => `rp-text-${name}`).join(" ")}>
        {text.slice(0, cut)}
        {cut < text.length && <span style="visibility:hidden">{text.slice(cut)}</span>}
      </span>
    );
  });
}

/** Shows what `markup` or `rich` gives. A plain string is shown as it is. */
export function Styled({ text }: { readonly text: string | Markup }): VNode {
  return <span style="white-space:pre-line">{draw(runsOf(text))}</span>;
}

interface TypewriterProps {
  readonly text: string | Markup;
  /** Graphemes a second. The default is 40. */
  readonly speed?: number;
  /** Shows it all now. So does a click on it, or Enter, Space or Escape. */
  readonly skip?: boolean;
  readonly onDone?: () => void;
}

function Reveal({ runs, plain, speed = 40, skip, onDone }: TypewriterProps & { runs: Run[]; plain: string }): VNode {
  const { device, find } = useSurface();
  const ends = useMemo(() => graphemeEnds(plain), [plain]);
  const [count, setCount] = useState(0);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const done = skip || device.reducedMotion || !(speed > 0) || count >= ends.length;

  useLayoutEffect(() => {
    if (done) return undefined;
    let reached = count;
    const finish = (): void => {
      reached = Infinity;
      setCount(reached);
    };
    const stops = [
      find(timePlugin)?.onFrame(({ delta }) => {
        reached += (delta * speed) / 1000;
        setCount(Math.floor(reached));
      }),
      device.listen(element, "click", finish),
      device.listen<KeyboardEvent>(
        device.window,
        "keydown",
        ({ key, repeat }) => {
          // Listen in the capture phase, which the key press that brought this text up has already passed.
          if (!repeat && ["Enter", " ", "Escape"].includes(key)) finish();
        },
        { capture: true },
      ),
    ];
    return () => {
      for (const stop of stops) stop?.();
    };
  }, [done, speed, element]);
  useLayoutEffect(() => {
    if (!done) return;
    setCount(Infinity);
    onDone?.();
  }, [done]);

  return (
    <span ref={setElement} class="rp-typewriter" style="white-space:pre-line">
      <span class="rp-sr">{plain}</span>
      <span aria-hidden="true">{draw(runs, done ? Infinity : (ends[count - 1] ?? 0))}</span>
    </span>
  );
}

/** Reveals text a grapheme at a time, and starts again when the text changes. Screen readers get it whole. */
export function Typewriter(props: TypewriterProps): VNode {
  const runs = runsOf(props.text);
  const plain = runs.map(({ text }) => text).join("");
  return <Reveal key={plain} {...props} runs={runs} plain={plain} />;
}
