/** Calls `solution` in a learner's classes. Library names are in full, as theirs may be the same. */
public class Caller {
    static final long STACK_BYTES = 256L << 20;

    private final java.util.Map<String, byte[]> classes;
    private java.lang.reflect.Method method;
    /** Each puts one static field back as it began, or returns false if it cannot. */
    private final java.util.List<java.util.concurrent.Callable<Boolean>> resets = new java.util.ArrayList<>();

    Caller(java.util.Map<String, byte[]> classes) {
        this.classes = classes;
    }

    /** Takes the place of `System.exit`. */
    public static void exit(int status) {
        throw new Error("System.exit(" + status + ")");
    }

    static Throwable causeOf(Throwable error) {
        return error.getCause() == null ? error : causeOf(error.getCause());
    }

    /** Static fields start afresh, as on the judge: reset where that is easy, or else loaded anew. */
    Object call(Object[] arguments) throws Exception {
        for (java.util.concurrent.Callable<Boolean> reset : resets) if (!reset.call()) method = null;
        if (method == null) method = find(arguments);
        method.setAccessible(true);
        boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
        return method.invoke(isStatic ? null : instanceOf(method.getDeclaringClass()), arguments);
    }

    private java.lang.reflect.Method find(Object[] arguments) throws ReflectiveOperationException {
        ClassLoader loader = new Loader();
        java.lang.reflect.Method found = null;
        resets.clear();
        for (String name : classes.keySet()) {
            Class<?> type = loader.loadClass(name);
            for (java.lang.reflect.Field field : type.getDeclaredFields()) watch(field);
            // People keep earlier attempts beside the class that the judge calls.
            boolean isPreferred = found == null || name.matches("(.*[.$])?Solution");
            if (isPreferred && in(type, arguments) != null) found = in(type, arguments);
        }
        if (found == null) throw new NoSuchMethodException("solution");
        return found;
    }

    private void watch(java.lang.reflect.Field field) throws IllegalAccessException {
        if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) return;
        field.setAccessible(true);
        Object first = field.get(null), copy = copyOf(first, 100);
        boolean isFinal = java.lang.reflect.Modifier.isFinal(field.getModifiers());
        resets.add(() -> {
            if (!isFinal) field.set(null, first);
            return java.util.Objects.deepEquals(first, copy);
        });
    }

    /** Equal to a value for as long as that is unchanged. What is not simple never is. */
    private static Object copyOf(Object value, int longest) {
        boolean isFixed = value == null || value instanceof Enum
            || value.getClass().getName().matches("java\\.lang\\.(String|Integer|Long|Short|Byte|Double|Boolean|Character)");
        if (isFixed) return value;
        if (!value.getClass().isArray() || java.lang.reflect.Array.getLength(value) > longest) return new Object();
        int length = java.lang.reflect.Array.getLength(value);
        Class<?> item = value.getClass().getComponentType();
        Object copy = java.lang.reflect.Array.newInstance(item.isPrimitive() ? item : Object.class, length);
        for (int index = 0; index < length; index++) {
            java.lang.reflect.Array.set(copy, index, copyOf(java.lang.reflect.Array.get(value, index), longest / 4));
        }
        return copy;
    }

    private static java.lang.reflect.Method in(Class<?> type, Object[] arguments) {
        for (java.lang.reflect.Method each : type.getDeclaredMethods()) {
            if (each.getName().equals("solution") && each.getParameterCount() == arguments.length) return each;
        }
        return null;
    }

    /** An inner class needs an instance of its outer one. */
    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        java.lang.reflect.Constructor<?> make =
            isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        make.setAccessible(true);
        return isInner ? make.newInstance(instanceOf(type.getEnclosingClass())) : make.newInstance();
    }

    private class Loader extends ClassLoader {
        Loader() {
            super(Caller.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) return super.loadClass(name, resolves);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
