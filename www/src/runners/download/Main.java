@SOLUTION@

// Written by gridstep. It tries the solution above on many inputs, and prints the shortest that
// fails. Library names are written in full, because the solution may have classes of the same names.
class GridstepCheck {
    static final String[] NAMES = {@NAMES@};
    static final boolean[] IS_TABLE = {@IS_TABLE@};
    static final String[] CLASSES = {@CLASSES@};

    static final long MILLIS_A_CASE = 15_000, MILLIS_IN_ALL = 60_000;
    /** Enough to tell one mistake from another, and few enough for a link. */
    static final int MOST_FAILURES = 24;

    static void run() throws Exception {
        java.io.PrintStream out = takeOutput();
        Caller caller = new Caller(classes());
        java.util.concurrent.ExecutorService worker = java.util.concurrent.Executors.newSingleThreadExecutor(
            task -> new Thread(null, task, "solution", Caller.STACK_BYTES));
        long due = System.currentTimeMillis() + MILLIS_IN_ALL;
        String link = @LINK@, shortest = null, complaint = null;
        int tried = 0, failures = 0;
        for (String text : String.join("", Cases.TEXT).split(";")) {
            if (failures == MOST_FAILURES || System.currentTimeMillis() > due) break;
            Case next = new Case(text);
            String result, said;
            try {
                java.util.concurrent.Future<Object> call = worker.submit(() -> caller.call(next.arguments));
                result = String.valueOf(call.get(MILLIS_A_CASE, java.util.concurrent.TimeUnit.MILLISECONDS));
                said = String.format(@WRONG@, result);
            } catch (java.util.concurrent.TimeoutException | java.util.concurrent.ExecutionException wrapped) {
                Throwable error = Caller.causeOf(wrapped);
                if (error instanceof NoSuchMethodException) end(out, @NO_SOLUTION@, 2);
                boolean isSlow = error instanceof java.util.concurrent.TimeoutException || error instanceof OutOfMemoryError;
                result = isSlow ? "t" : "x";
                said = isSlow ? @SLOW@ : String.format(@CRASHED@, lineOf(error) + ". " + error);
            }
            tried++;
            if (result.equals(next.answer)) continue;
            failures++;
            link += "." + (tried - 1) + "_" + result;
            if (shortest == null || (text.length() < shortest.length() && !result.equals("t"))) {
                shortest = text;
                complaint = said;
            }
            if (result.equals("t")) break;
        }
        if (shortest == null) end(out, String.format(@PASSED@, tried), 0);
        // Read again, since the solution may have changed its arguments.
        end(out, complaint + "\n\n" + new Case(shortest) + "\n\n" + @OPEN@ + "\n" + link + ".n" + tried + "e", 1);
    }

    static void end(java.io.PrintStream out, String message, int status) {
        out.println(message);
        out.flush();
        Runtime.getRuntime().halt(status);
    }

    static String lineOf(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (java.util.Arrays.asList(CLASSES).contains(frame.getClassName().split("[$]")[0])) {
                return String.format(@AT_LINE@, frame.getLineNumber());
            }
        }
        return "";
    }

    /** The solution's classes, with those that they name: nested, local and anonymous ones. */
    static java.util.Map<String, byte[]> classes() throws java.io.IOException {
        java.util.Map<String, byte[]> found = new java.util.TreeMap<>();
        java.util.Deque<String> wanted = new java.util.ArrayDeque<>(java.util.Arrays.asList(CLASSES));
        for (String name; (name = wanted.poll()) != null; ) {
            java.io.InputStream file = GridstepCheck.class.getResourceAsStream("/" + name + ".class");
            if (file == null || found.containsKey(name)) continue;
            java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
            for (int next = file.read(); next >= 0; next = file.read()) bytes.write(next);
            found.put(name, bytes.toByteArray());
            String nested = java.util.regex.Pattern.quote(name + "$") + "[\\p{L}\\d_$]+";
            java.util.regex.Matcher names = java.util.regex.Pattern.compile(nested).matcher(bytes.toString("UTF-8"));
            while (names.find()) wanted.add(names.group());
        }
        return found;
    }

    /** Silences the solution. A terminal with no locale would turn Korean into question marks. */
    static java.io.PrintStream takeOutput() throws java.io.IOException {
        boolean isWindows = System.getProperty("os.name").startsWith("Windows");
        java.io.PrintStream out = isWindows ? System.out : new java.io.PrintStream(System.out, true, "UTF-8");
        java.io.PrintStream nowhere = new java.io.PrintStream(new java.io.OutputStream() {
            @Override public void write(int ignored) {}
            @Override public void write(byte[] ignored, int start, int length) {}
        });
        System.setOut(nowhere);
        System.setErr(nowhere);
        return out;
    }

    /** Its answer, then its arguments. */
    static class Case {
        final java.util.StringTokenizer numbers;
        final String answer;
        final Object[] arguments = new Object[NAMES.length];

        Case(String text) {
            numbers = new java.util.StringTokenizer(text);
            answer = numbers.nextToken();
            for (int index = 0; index < NAMES.length; index++) {
                arguments[index] = IS_TABLE[index] ? table() : (Object) number();
            }
        }

        int number() {
            return Integer.parseInt(numbers.nextToken());
        }

        /** A count of rows, a period, and the rows of one period, each after its length. */
        int[][] table() {
            int[][] rows = new int[number()][];
            int period = number();
            for (int row = 0; row < period; row++) {
                rows[row] = new int[number()];
                for (int item = 0; item < rows[row].length; item++) rows[row][item] = number();
            }
            for (int row = period; row < rows.length; row++) rows[row] = rows[row % period].clone();
            return rows;
        }

        @Override
        public String toString() {
            String text = "";
            for (int index = 0; index < NAMES.length; index++) {
                Object value = arguments[index];
                if (IS_TABLE[index]) value = java.util.Arrays.deepToString((int[][]) value);
                text += NAMES[index] + " = " + value + "\n";
            }
            return text + "expected = " + answer;
        }
    }

    static class Cases {
        static final String[] TEXT = {
@CASES@
        };
    }
}

@CALLER@
