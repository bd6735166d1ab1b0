// Emphasis in the page's own sentences, for both the DOM and the canvas. Never for users' text.

/** Text in which `*this*` is strong, `^this^` is a danger and `~this~` is good news. */
export type RichText = string;

export interface Run {
  text: string;
  tone: "strong" | "danger" | "good" | undefined;
}

const TONES: Record<string, Run["tone"]> = { "*": "strong", "^": "danger", "~": "good" };

export function runsOf(rich: RichText): Run[] {
  const parts = rich.split(/(\*.+?\*|\^.+?\^|~.+?~)/).filter((part) => part !== "");
  return parts.map((part) => {
    const tone = TONES[part.charAt(0)];
    return { text: tone ? part.slice(1, -1) : part, tone };
  });
}
