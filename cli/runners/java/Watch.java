package gridstep;

import java.lang.reflect.*;
import java.util.*;

/** What the calls that checker/trace/instrument.ts writes into a solution do. */
public class Watch {
    static final int VISITS_A_READING = 1024, MOST_ITEMS = 64, MOST_DEPTH = 4, MOST_PARTS = 400;

    static class OutOfTime extends Error {}

    static long due, reached, visits, skip, most, mostALine;
    static boolean isWatched, isLate;
    static int printed, partsLeft;
    static long[] counts = new long[0];
    static final List<String> NOTES = new ArrayList<>();
    static final Map<String, String> SEEN = new HashMap<>();
    static final Map<String, Integer> NOTES_OF = new HashMap<>();

    static void begin(long dueNanos, boolean watches, long skipped, long noted, long aLine) {
        due = dueNanos;
        isWatched = watches;
        skip = skipped;
        most = noted;
        mostALine = aLine;
        reached = visits = printed = 0;
        NOTES_OF.clear();
        isLate = false;
        Arrays.fill(counts, 0);
        NOTES.clear();
    }

    /** More fields for an outcome. */
    static String findings() {
        if (!isWatched) return "";
        notePrinted();
        StringJoiner counted = new StringJoiner(",", "{", "}");
        for (int line = 0; line < counts.length; line++) {
            if (counts[line] > 0) counted.add("\"" + line + "\":" + counts[line]);
        }
        return ",\"counts\":" + counted + ",\"notes\":" + NOTES;
    }

    public static void plain(int line) {
        reach("plain", line);
    }

    public static void lap(int line) {
        reach("lap", line);
    }

    public static void call(int line) {
        if (!SEEN.isEmpty()) SEEN.clear();
        reach("call", line);
    }

    public static void see(int line, String place, Object variable) {
        if (!isNoting() || (counts[line] > mostALine && NOTES_OF.getOrDefault(place, 0) > mostALine)) return;
        partsLeft = MOST_PARTS;
        String value = valueOf(variable, 0);
        if (!value.equals(SEEN.put(place, value))) {
            NOTES_OF.put(place, NOTES_OF.getOrDefault(place, 0) + 1);
            NOTES.add("[\"see\"," + line + "," + Harness.quoted(place) + "," + value + "]");
        }
    }

    static void reach(String arrival, int line) {
        notePrinted();
        isLate |= ++reached % VISITS_A_READING == 0 && System.nanoTime() > due;
        if (isLate) throw new OutOfTime();
        if (!isWatched) return;
        if (line >= counts.length) counts = Arrays.copyOf(counts, 2 * line);
        if (++counts[line] > mostALine) return;
        visits++;
        if (isNoting()) NOTES.add("[\"" + arrival + "\"," + line + "]");
    }

    static boolean isNoting() {
        return visits > skip && visits <= skip + most;
    }

    static void notePrinted() {
        if (!isNoting() || Harness.PRINTED.size() == printed) return;
        NOTES.add("[\"print\"," + Harness.quoted(Harness.PRINTED.from(printed)) + "]");
        printed = Harness.PRINTED.size();
    }

    /** It calls none of the solution's own methods, which would be watched in turn. */
    static String valueOf(Object it, int depth) {
        partsLeft--;
        if (it instanceof Integer || it instanceof Short || it instanceof Byte) return it.toString();
        if (it instanceof Long && Math.abs((Long) it) < 1L << 53) return it.toString();
        if (it instanceof CharSequence) return Harness.quoted("\"" + it + "\"");
        if (it == null || it instanceof Number || it instanceof Boolean || it instanceof Character) {
            return Harness.quoted(String.valueOf(it));
        }
        if (it instanceof Enum) return Harness.quoted(((Enum<?>) it).name());
        if (it instanceof Map.Entry) {
            return valueOf(new Object[] {((Map.Entry<?, ?>) it).getKey(), ((Map.Entry<?, ?>) it).getValue()}, depth);
        }
        int size = it instanceof Map ? ((Map<?, ?>) it).size()
            : it instanceof Collection ? ((Collection<?>) it).size()
            : it.getClass().isArray() ? Array.getLength(it) : -1;
        if (size > MOST_ITEMS || depth == MOST_DEPTH || partsLeft < 0) {
            return Harness.quoted(size < 0 ? "…" : "…(" + size + ")");
        }
        if (size < 0) return fieldsOf(it, depth);
        if (it instanceof Map) {
            StringJoiner entries = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) it).entrySet()) {
                String key = valueOf(entry.getKey(), depth + 1).replaceAll("\"\\.\\w+\":|\\\\u0022|[\"{}]", "");
                entries.add(Harness.quoted("[" + key + "]") + ":" + valueOf(entry.getValue(), depth + 1));
            }
            return entries.toString();
        }
        Object array = it instanceof Collection ? ((Collection<?>) it).toArray() : it;
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int index = 0; index < size; index++) items.add(valueOf(Array.get(array, index), depth + 1));
        return items.toString();
    }

    static String fieldsOf(Object it, int depth) {
        boolean isOwn = it.getClass().getName().startsWith("guest");
        StringJoiner fields = new StringJoiner(",", "{", "}");
        for (Field field : isOwn ? it.getClass().getDeclaredFields() : it.getClass().getFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                if (isOwn) field.setAccessible(true);
                fields.add(Harness.quoted("." + field.getName()) + ":" + valueOf(field.get(it), depth + 1));
            } catch (IllegalAccessException hidden) {
                // A library's own business.
            }
        }
        return fields.toString();
    }
}
