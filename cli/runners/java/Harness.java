package gridstep;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import javax.tools.*;

/** Compiles and calls solutions. www/src/runners/harness.ts describes the conversation. */
public class Harness {
    /** A watched solution stops itself, and is given this long to notice. */
    static final long GRACE_MILLIS = 500;

    static final Printed PRINTED = new Printed();
    static int mostPrinted, batchMillis;
    static volatile Thread worker;
    static final ExecutorService WORKER = Executors.newSingleThreadExecutor(
        task -> worker = new Thread(null, task, "solution", Caller.STACK_BYTES));

    static String loadedName;
    static Caller loaded;

    public static void main(String[] settings) throws Exception {
        mostPrinted = Integer.parseInt(settings[0]);
        batchMillis = Integer.parseInt(settings[1]);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"), 1 << 16);
        PrintStream replies = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        replies.println("{}");
        for (String request; (request = requests.readLine()) != null; ) {
            List<String> words = Arrays.asList(request.split(" "));
            String reply = words.get(0).equals("compile")
                ? compile(words.subList(1, words.size()))
                : new Batch(words, requests).run();
            // On a line of its own, whatever the solution has written straight to the descriptor.
            replies.println("\n" + reply);
        }
        Runtime.getRuntime().halt(0);
    }

    /** One error spoils all that is compiled with it, so the others are compiled again. */
    static String compile(List<String> names) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> options = Arrays.asList("-d", ".", "-cp", ".", "-proc:none", "-nowarn",
            "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");
        Set<String> left = new LinkedHashSet<>(names);
        StringJoiner errors = new StringJoiner(",", "{\"errors\":{", "}}");
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            for (int before = 0; before != left.size() && !left.isEmpty(); ) {
                before = left.size();
                List<String> paths = new ArrayList<>();
                for (String name : left) paths.add(name + ".java");
                DiagnosticListener<JavaFileObject> listener = found -> {
                    if (found.getKind() != Diagnostic.Kind.ERROR || found.getSource() == null) return;
                    String name = new File(found.getSource().getName()).getName().replace(".java", "");
                    String message = quoted(withoutPackage(found.getMessage(Locale.ROOT)));
                    if (left.remove(name)) {
                        errors.add(quoted(name) + ":{\"line\":" + found.getLineNumber() + ",\"message\":" + message + "}");
                    }
                };
                compiler.getTask(null, files, listener, options, null, files.getJavaFileObjectsFromStrings(paths)).call();
            }
        }
        return errors.toString();
    }

    static Caller callerOf(String name) throws IOException {
        if (name.equals(loadedName)) return loaded;
        Map<String, byte[]> classes = new TreeMap<>();
        File[] files = new File(name).listFiles();
        for (File file : files == null ? new File[0] : files) {
            classes.put(name + "." + file.getName().replace(".class", ""), Files.readAllBytes(file.toPath()));
        }
        loadedName = name;
        return loaded = new Caller(classes);
    }

    static class Batch {
        final Caller caller;
        final List<String> inputs = new ArrayList<>();
        final List<String> outcomes = new Vector<>();
        final long mostNanos, skip, most, mostALine;
        final boolean isWatched;
        volatile long start = System.nanoTime();

        Batch(List<String> words, BufferedReader requests) throws IOException {
            caller = callerOf(words.get(1));
            for (int left = Integer.parseInt(words.get(2)); left > 0; left--) inputs.add(requests.readLine());
            mostNanos = Long.parseLong(words.get(3)) * 1_000_000;
            isWatched = words.get(4).equals("1");
            skip = Long.parseLong(words.get(5));
            most = Long.parseLong(words.get(6));
            mostALine = Long.parseLong(words.get(7));
        }

        String run() throws Exception {
            PrintStream capture = new PrintStream(PRINTED, false, "UTF-8");
            System.setOut(capture);
            System.setErr(capture);
            Future<?> calls = WORKER.submit(this::callAll);
            while (true) {
                try {
                    calls.get(50, TimeUnit.MILLISECONDS);
                    return "{\"outcomes\":" + outcomes + "}";
                } catch (TimeoutException stillRunning) {
                    if (System.nanoTime() - start < mostNanos + GRACE_MILLIS * 1_000_000) continue;
                    // A thread cannot be stopped, so the whole process must go.
                    outcomes.add(outcome("\"out-of-time\"" + lineIn(worker.getStackTrace()), ""));
                    return "{\"outcomes\":" + outcomes + ",\"isSpent\":true}";
                }
            }
        }

        void callAll() {
            long due = System.nanoTime() + batchMillis * 1_000_000L;
            for (String input : inputs) {
                Object[] arguments = new Arguments(input).all();
                PRINTED.reset();
                start = System.nanoTime();
                Watch.begin(start + mostNanos, isWatched, skip, most, mostALine);
                String ending = call(arguments);
                outcomes.add(outcome(ending, Watch.findings()));
                if (!ending.startsWith("\"returned\"") || System.nanoTime() > due) return;
            }
        }

        String call(Object[] arguments) {
            try {
                String shown = String.valueOf(caller.call(arguments));
                String whole = shown.endsWith(".0") ? shown.substring(0, shown.length() - 2) : shown;
                return "\"returned\",\"shown\":" + quoted(shown)
                    + (whole.matches("-?\\d+") ? ",\"integer\":" + quoted(whole) : "");
            } catch (NoSuchMethodException missing) {
                return "\"no-solution\"";
            } catch (Throwable wrapped) {
                Throwable error = Caller.causeOf(wrapped);
                String line = lineIn(error.getStackTrace());
                if (error instanceof Watch.OutOfTime) return "\"out-of-time\"" + line;
                if (error instanceof OutOfMemoryError) return "\"out-of-memory\"" + line;
                return "\"threw\",\"message\":" + quoted(withoutPackage(error.toString())) + line
                    + ",\"isTooDeep\":" + (error instanceof StackOverflowError);
            }
        }

        String outcome(String ending, String findings) {
            return "{\"ending\":{\"how\":" + ending + "},\"ms\":" + (System.nanoTime() - start) / 1000 / 1000.0
                + ",\"printed\":" + quoted(PRINTED.from(0)) + findings + "}";
        }
    }

    /** Reads a JSON list of integers and tables of them. */
    static class Arguments {
        final String text;
        int at = 1;

        Arguments(String text) {
            this.text = text;
        }

        Object[] all() {
            List<Object> values = new ArrayList<>();
            while (hasNext()) values.add(text.charAt(at) == '[' ? table() : (Object) number());
            return values.toArray();
        }

        int[][] table() {
            List<int[]> rows = new ArrayList<>();
            int[] row = new int[1000];
            for (at++; hasNext(); ) {
                int length = 0;
                for (at++; hasNext(); ) row[length++] = number();
                rows.add(Arrays.copyOf(row, length));
            }
            return rows.toArray(new int[0][]);
        }

        int number() {
            int value = 0;
            for (; Character.isDigit(text.charAt(at)); at++) value = 10 * value + text.charAt(at) - '0';
            return value;
        }

        /** Passes a comma, or the end of the list. */
        boolean hasNext() {
            char next = text.charAt(at);
            if (next == ',' || next == ']') at++;
            return next != ']';
        }
    }

    /** Keeps the start of what is printed. */
    static class Printed extends ByteArrayOutputStream {
        @Override
        public void write(int one) {
            if (count < 3 * mostPrinted) super.write(one);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            super.write(bytes, from, Math.max(0, Math.min(length, 3 * mostPrinted - count)));
        }

        synchronized String from(int offset) {
            return new String(buf, offset, count - offset, StandardCharsets.UTF_8);
        }
    }

    static String lineIn(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            boolean isOwn = frame.getClassName().startsWith("guest") && frame.getLineNumber() > 0;
            if (isOwn) return ",\"line\":" + frame.getLineNumber();
        }
        return "";
    }

    static String withoutPackage(String message) {
        return message.replaceAll("guest\\d+\\.|gridstep\\.", "");
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char each : text.substring(0, Math.min(text.length(), mostPrinted)).toCharArray()) {
            if (each >= ' ' && each <= '~' && each != '"' && each != '\\') json.append(each);
            else json.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
        }
        return json.append('"').toString();
    }
}
