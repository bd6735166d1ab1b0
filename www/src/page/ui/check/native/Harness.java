@SOLUTION@

// Written by gridstep. It tries the solution above on many inputs, smallest first, and prints the
// first that fails. Run it with:  javac Main.java  and then  java Main
//
// Library names are written in full, because the solution may have classes of the same names.
public class Main {
    static final String[] KINDS = {@KINDS@};
    static final String[] NAMES = {@NAMES@};
    static final boolean[] IS_TABLE = {@IS_TABLE@};
    static final String[] CLASSES = {@CLASSES@};

    static final long MILLIS_A_KIND = 3_000;
    static final long MILLIS_A_CASE = 15_000;
    static final long STACK_BYTES = 256L << 20;

    static final java.io.PrintStream OUT = System.out;

    public static void main(String[] unused) throws InterruptedException {
        silenceOutput();
        long[] spent = new long[KINDS.length];
        int[] passed = new int[KINDS.length];
        for (String text : String.join("", Cases.TEXT).split(";")) {
            Case next = new Case(text);
            if (spent[next.kind] > MILLIS_A_KIND && !next.isEssential) continue;
            long start = System.currentTimeMillis();
            String failure = failureOf(next);
            if (failure != null) {
                // Read again, since the solution may have changed its arguments.
                new Case(text).report(failure);
                OUT.flush();
                Runtime.getRuntime().halt(1);
            }
            spent[next.kind] += System.currentTimeMillis() - start;
            passed[next.kind]++;
        }
        OUT.println("PASSED. This is not a proof, but no case broke the solution:");
        for (int kind = 0; kind < KINDS.length; kind++) {
            OUT.println("  " + KINDS[kind] + ": " + passed[kind] + " cases");
        }
    }

    /** What went wrong, or null. */
    static String failureOf(Case next) throws InterruptedException {
        java.util.concurrent.FutureTask<Object> call =
            new java.util.concurrent.FutureTask<>(() -> solve(next.arguments));
        new Thread(null, call, "solution", STACK_BYTES).start();
        try {
            Object answer = call.get(MILLIS_A_CASE, java.util.concurrent.TimeUnit.MILLISECONDS);
            boolean isRight = String.valueOf(answer).equals(String.valueOf(next.answer));
            return isRight ? null : "WRONG. Your solution returned " + answer + " for this input.";
        } catch (java.util.concurrent.TimeoutException timeout) {
            return "SLOW. Your solution did not finish this input in time on this machine.";
        } catch (java.util.concurrent.ExecutionException wrapped) {
            Throwable cause = wrapped;
            while (cause.getCause() != null) cause = cause.getCause();
            if (cause instanceof OutOfMemoryError) {
                return "SLOW. Your solution ran out of memory for this input on this machine.";
            }
            return "CRASHED" + lineOf(cause) + ". " + cause;
        }
    }

    static String lineOf(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Main.java".equals(frame.getFileName()) && !frame.getClassName().equals("Main")) {
                return " at line " + frame.getLineNumber();
            }
        }
        return "";
    }

    static Object solve(Object[] arguments) throws ReflectiveOperationException {
        ClassLoader loader = new FreshLoader();
        for (String name : CLASSES) {
            if (FreshLoader.bytesOf(name) == null) continue;
            java.lang.reflect.Method method = solutionIn(loader.loadClass(name));
            if (method == null) continue;
            method.setAccessible(true);
            if (java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
                return method.invoke(null, arguments);
            }
            java.lang.reflect.Constructor<?> make = method.getDeclaringClass().getDeclaredConstructor();
            make.setAccessible(true);
            return method.invoke(make.newInstance(), arguments);
        }
        OUT.println("There is no method solution(" + String.join(", ", NAMES) + ") to check.");
        Runtime.getRuntime().halt(2);
        return null;
    }

    static java.lang.reflect.Method solutionIn(Class<?> type) {
        for (java.lang.reflect.Method method : type.getDeclaredMethods()) {
            if (method.getName().equals("solution") && method.getParameterCount() == NAMES.length) {
                return method;
            }
        }
        for (Class<?> nested : type.getDeclaredClasses()) {
            java.lang.reflect.Method method = solutionIn(nested);
            if (method != null) return method;
        }
        return null;
    }

    static void silenceOutput() {
        java.io.PrintStream nowhere = new java.io.PrintStream(new java.io.OutputStream() {
            @Override public void write(int ignored) {}
            @Override public void write(byte[] ignored, int start, int length) {}
        });
        System.setOut(nowhere);
        System.setErr(nowhere);
    }

    /** Loads the solution's classes anew, so that static fields start afresh as on the judge. */
    static class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = bytesOf(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        static byte[] bytesOf(String name) {
            try (java.io.InputStream file = Main.class.getResourceAsStream(name + ".class")) {
                if (file == null) return null;
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                for (int next = file.read(); next >= 0; next = file.read()) bytes.write(next);
                return bytes.toByteArray();
            } catch (java.io.IOException error) {
                throw new java.io.UncheckedIOException(error);
            }
        }
    }

    /** Its kind, whether it is essential, its answer, then its arguments. */
    static class Case {
        final java.util.StringTokenizer numbers;
        final int kind;
        final boolean isEssential;
        final long answer;
        final Object[] arguments = new Object[NAMES.length];

        Case(String text) {
            numbers = new java.util.StringTokenizer(text);
            kind = number();
            isEssential = number() == 1;
            answer = Long.parseLong(numbers.nextToken());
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

        void report(String failure) {
            OUT.println(failure);
            OUT.println("Paste the lines below into gridstep to watch it.");
            OUT.println();
            for (int index = 0; index < NAMES.length; index++) {
                Object value = arguments[index];
                if (IS_TABLE[index]) value = java.util.Arrays.deepToString((int[][]) value);
                OUT.println(NAMES[index] + " = " + value);
            }
            OUT.println("expected = " + answer);
        }
    }

    static class Cases {
        static final String[] TEXT = {
@CASES@
        };
    }
}
