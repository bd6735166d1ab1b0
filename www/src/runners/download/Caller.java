/** Calls `solution` in a learner's classes. Library names are in full, as theirs may be the same. */
public class Caller {
    static final long STACK_BYTES = 256L << 20;

    private final java.util.Map<String, byte[]> classes;
    private java.lang.reflect.Method method;
    /** Then its classes are loaded anew for each call, so that they start afresh as on the judge. */
    private boolean hasStaticFields;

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

    Object call(Object[] arguments) throws ReflectiveOperationException {
        if (method == null) method = find(arguments);
        else if (hasStaticFields) method = in(new Loader().loadClass(method.getDeclaringClass().getName()), arguments);
        method.setAccessible(true);
        boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
        return method.invoke(isStatic ? null : instanceOf(method.getDeclaringClass()), arguments);
    }

    private java.lang.reflect.Method find(Object[] arguments) throws ReflectiveOperationException {
        ClassLoader loader = new Loader();
        java.lang.reflect.Method found = null;
        for (String name : classes.keySet()) {
            Class<?> type = loader.loadClass(name);
            for (java.lang.reflect.Field field : type.getDeclaredFields()) hasStaticFields |= canChange(field);
            // People keep earlier attempts beside the class that the judge calls.
            boolean isPreferred = found == null || name.matches("(.*[.$])?Solution");
            if (isPreferred && in(type, arguments) != null) found = in(type, arguments);
        }
        if (found == null) throw new NoSuchMethodException("solution");
        return found;
    }

    private static boolean canChange(java.lang.reflect.Field field) {
        int modifiers = field.getModifiers();
        boolean isConstant = java.lang.reflect.Modifier.isFinal(modifiers)
            && (field.getType().isPrimitive() || field.getType().isEnum() || field.getType() == String.class);
        return java.lang.reflect.Modifier.isStatic(modifiers) && !isConstant && !field.isSynthetic();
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
