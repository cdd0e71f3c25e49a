package grundy;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * One call of the program's, and the records that report it, which {@code src/recursion/reader.rs} describes.
 * Each event is written at once, so that a crash loses nothing.
 */
public final class Call {
    /** Stands for a value that cannot be shown. */
    public static final Object UNKNOWN = new Object();

    /** A function that has run so often with no recursion is a helper. The rest of its calls are not reported. */
    private static final int TRIAL_CALLS = 1000;
    private static final String KEPT = String.valueOf(System.getenv("GRUNDY_KEPT"));
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.err);
    private static final StringBuilder RECORDS = new StringBuilder();
    private static final ThreadLocal<Call> INNERMOST = new ThreadLocal<>();
    private static final Map<Integer, Function> FUNCTIONS = new HashMap<>();
    private static final Map<String, Variable> VARIABLES = new LinkedHashMap<>();
    /** At the start of a run, all of each large variable is looked at, for so long in all. */
    private static long wholeNanoseconds = 500_000_000;
    private static Thread lastThread;
    private static Throwable lastError;
    /** Reading a collection of the program's own calls its methods. */
    private static boolean isReading;

    private Function function;
    private Call caller;
    private Object[] values;
    /** The values as they were last reported. */
    private String[] texts;
    private boolean isReported;
    private boolean isOnTheWay;
    private int line;
    private String kind = "return";
    private Object result;
    private boolean hasResult;
    private boolean hasExitLine;

    private static final class Function {
        private String name;
        private long calls;
        private long openCalls;
        /** Whether every call is reported, and whether one has not been. */
        private boolean isKept;
        private boolean wasSkipped;
    }

    private static final class Variable {
        private Callable<Object> getter;
        private Object value;
        private String text;
        private int wholeHash;
    }

    private Call() { }

    /** Has the static fields of a class reported at every call. */
    public static synchronized void watch(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                String prefix = VARIABLES.containsKey(field.getName()) ? type.getSimpleName() + "." : "";
                Variable variable = VARIABLES.computeIfAbsent(prefix + field.getName(), name -> new Variable());
                variable.getter = () -> field.get(null);
            }
        }
    }

    /** The same, for a local variable that a lambda uses. */
    public static synchronized void share(String name, Object value) {
        VARIABLES.computeIfAbsent(name, unused -> new Variable()).getter = () -> value;
    }

    public static synchronized Call begin(int number, String record, int line, Object[] values) {
        Call call = new Call();
        if (isReading) {
            return call;
        }
        call.function = FUNCTIONS.computeIfAbsent(number, unused -> declare(number, record));
        call.caller = INNERMOST.get();
        call.values = values;
        call.line = line;
        call.noteRecursion();
        Function function = call.function;
        function.calls++;
        function.openCalls++;
        INNERMOST.set(call);
        call.isReported = function.isKept || function.calls <= TRIAL_CALLS;
        if (call.isReported) {
            call.report(number, lineOfCaller(new Throwable().getStackTrace()));
        } else if (!function.wasSkipped) {
            function.wasSkipped = true;
            start("skipped\n");
        }
        send();
        return call;
    }

    public void returns(int at) {
        line = at;
        hasExitLine = true;
    }

    public <T> T returns(int at, T value) {
        returns(at);
        result = value;
        hasResult = true;
        return value;
    }

    /** In the calls that it only passes through, an exception is on the line of the call that they made. */
    public void raises(Throwable error) {
        kind = "raise";
        result = error;
        hasExitLine = true;
        for (StackTraceElement frame : error == lastError ? new StackTraceElement[0] : error.getStackTrace()) {
            if (isOwn(frame)) {
                line = frame.getLineNumber();
                break;
            }
        }
        lastError = error;
    }

    public void end(int lastLine) {
        synchronized (Call.class) {
            if (function == null) {
                return;
            }
            function.openCalls--;
            INNERMOST.set(caller);
            if (!isReported) {
                return;
            }
            reportThread();
            reportValues("values");
            reportVariables();
            String text = kind.equals("raise") ? result.getClass().getSimpleName() : hasResult ? read(result) : "";
            start(kind).append('\t').append(hasExitLine ? line : lastLine).append('\t').append(text).append('\n');
            if (reportedCaller() != null) {
                reportedCaller().reportValues("back");
            }
            send();
        }
    }

    private static Function declare(int number, String record) {
        Function function = new Function();
        function.name = record.substring(0, record.indexOf('\t'));
        function.isKept = KEPT.contains("," + function.name + ",") || KEPT.contains(",*,");
        start("function\t").append(number).append('\t').append(record).append('\n');
        return function;
    }

    /** Every function that is running when a recursive one is called belongs in the tree. */
    private void noteRecursion() {
        boolean isRecursive = function.openCalls > 0 || function.isKept;
        for (Call open = this; isRecursive && open != null && !open.isOnTheWay; open = open.caller) {
            if (open.function.wasSkipped && !open.function.isKept) {
                start("missed\t").append(open.function.name).append('\n');
            }
            open.function.isKept = true;
            open.isOnTheWay = true;
        }
    }

    private static boolean isOwn(StackTraceElement frame) {
        return !frame.getClassName().startsWith("java.") && !frame.getClassName().startsWith("jdk.");
    }

    /** The first two frames are ours and the new call's. */
    private static int lineOfCaller(StackTraceElement[] frames) {
        for (int place = 2; place < frames.length; place++) {
            if (isOwn(frames[place])) {
                return frames[place].getLineNumber();
            }
        }
        return 0;
    }

    private Call reportedCaller() {
        Call found = caller;
        while (found != null && !found.isReported) {
            found = found.caller;
        }
        return found;
    }

    private void report(int number, int fromLine) {
        reportThread();
        Call from = reportedCaller();
        if (from != null) {
            from.reportValues("values");
            from.line = fromLine;
        }
        reportVariables();
        start("call\t").append(number).append('\t').append(fromLine).append('\t').append(line);
        texts = new String[values.length];
        for (int place = 0; place < values.length; place++) {
            boolean isCallers = from != null && place < from.values.length && from.values[place] == values[place];
            texts[place] = isCallers ? from.texts[place] : read(values[place]);
            RECORDS.append('\t').append(isCallers ? "" : texts[place]);
        }
        RECORDS.append('\n');
    }

    private void reportValues(String recordKind) {
        StringBuilder fields = new StringBuilder();
        for (int place = 0; place < values.length; place++) {
            String text = Values.isPlain(values[place]) ? texts[place] : read(values[place]);
            fields.append('\t').append(text.equals(texts[place]) ? "" : text);
            texts[place] = text;
        }
        if (fields.length() > values.length) {
            start(recordKind).append(fields).append('\n');
        }
    }

    private static void reportVariables() {
        for (Map.Entry<String, Variable> entry : VARIABLES.entrySet()) {
            Variable variable = entry.getValue();
            Object value = current(variable);
            boolean isSame = variable.text != null && value == variable.value && Values.isPlain(value);
            String text = isSame ? variable.text : read(value);
            if (wholeNanoseconds > 0 && text.contains("…")) {
                reportHiddenChange(entry.getKey(), value, text.equals(variable.text));
            }
            if (!text.equals(variable.text)) {
                start("variable\t").append(entry.getKey()).append('\t').append(text).append('\n');
            }
            variable.value = value;
            variable.text = text;
        }
    }

    private static void reportHiddenChange(String name, Object value, boolean looksTheSame) {
        long started = System.nanoTime();
        Variable variable = VARIABLES.get(name);
        int before = variable.wholeHash;
        variable.wholeHash = Values.hashOf(value, 0);
        if (variable.wholeHash != before && looksTheSame) {
            start("hidden\t").append(name).append('\n');
        }
        wholeNanoseconds -= System.nanoTime() - started;
    }

    private static Object current(Variable variable) {
        try {
            return variable.getter.call();
        } catch (Exception error) {
            return UNKNOWN;
        }
    }

    private static String read(Object value) {
        isReading = true;
        try {
            return Values.of(value);
        } finally {
            isReading = false;
        }
    }

    private static void reportThread() {
        if (lastThread != Thread.currentThread()) {
            lastThread = Thread.currentThread();
            start("thread\t").append(System.identityHashCode(lastThread)).append('\n');
        }
    }

    private static StringBuilder start(String recordKind) {
        return RECORDS.append('\u001e').append(recordKind);
    }

    private static void send() {
        try {
            OUT.write(RECORDS.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            // Nobody is listening any more.
            Runtime.getRuntime().halt(1);
        }
        RECORDS.setLength(0);
    }
}
