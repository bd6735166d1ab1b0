/** A learner's Java, made to compile under any file name and never to end the JVM. No line moves. */
export function asGuest(source: string, caller: string): string {
  return source
    .replace(/^[ \t]*package[ \t]+[^;\n]+;/m, "")
    .replace(/\bpublic[ \t]+(?=((final|abstract)\s+)*(class|interface|enum|record)\b)/g, "")
    .replace(/\bSystem\s*\.exit\s*\(/g, `${caller}.exit(`);
}
