package grundy;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.IntFunction;

/** A value as one line of text, which is short however large the value is. */
final class Values {
    /** A value is whole up to so many items. Of a larger table, only a corner is shown. */
    private static final int ITEMS = 400;
    private static final int CORNER = 20;
    private static final int ENTRIES = 100;
    private static final int LEVELS = 6;
    /** A list of more items than this has a run at its end written once, as {@code 0 × 95}. */
    private static final int SHORT_LIST = 12;
    private static final String MORE = "…";
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final Map<Object, Snapshot> SNAPSHOTS = new WeakHashMap<>();

    /** An array as it was last written. To compare it with a copy is much quicker than to write it again. */
    private static final class Snapshot {
        private final Object copy;
        private final String text;

        Snapshot(Object copy, String text) {
            this.copy = copy;
            this.text = text;
        }
    }

    private final StringBuilder text = new StringBuilder();
    private int itemsLeft = ITEMS + CORNER;
    private int level = 0;

    private Values() { }

    static String of(Object value) {
        Values values = new Values();
        try {
            values.write(value, ITEMS);
        } catch (RuntimeException | IllegalAccessException error) {
            // Another thread may be changing it.
            return "?";
        }
        return values.text.toString();
    }

    /** Of all of an array or a list. It calls no method of the program's. */
    static int hashOf(Object value, int level) {
        Object items = value != null && value.getClass() == ArrayList.class ? ((List<?>) value).toArray() : value;
        if (items instanceof Object[]) {
            int hash = 1;
            for (Object item : level < LEVELS ? (Object[]) items : new Object[0]) {
                hash = 31 * hash + hashOf(item, level + 1);
            }
            return hash;
        }
        return isPlain(items) || items.getClass().isArray() ? Arrays.deepHashCode(new Object[] {items}) : 0;
    }

    /** Whether a value can never change in place. */
    static boolean isPlain(Object value) {
        return value == null || value instanceof String || value instanceof Integer || value instanceof Long
            || value instanceof Boolean || value instanceof Character || value instanceof Double;
    }

    /** Whether a class is the program's own, and no lambda's. */
    private static boolean isOwn(Class<?> type) {
        return type != null && type.getClassLoader() == Values.class.getClassLoader() && !type.isSynthetic();
    }

    private void write(Object value, int room) throws IllegalAccessException {
        if (value instanceof Integer) {
            // The commonest value, which the tests below are slow to rule out.
            itemsLeft--;
            text.append((int) (Integer) value);
        } else if (value instanceof Map) {
            Iterator<? extends Map.Entry<?, ?>> entries = ((Map<?, ?>) value).entrySet().iterator();
            list("{", "}", ((Map<?, ?>) value).size(), Math.min(room, ENTRIES), place -> entries.next(), true);
        } else if (value instanceof Collection) {
            Iterator<?> items = ((Collection<?>) value).iterator();
            boolean isSet = value instanceof Set;
            int most = isSet ? Math.min(room, ENTRIES) : room;
            int size = ((Collection<?>) value).size();
            list(isSet ? "{" : "[", isSet ? "}" : "]", size, most, place -> items.next(), false);
        } else if (value instanceof Object[]) {
            list("[", "]", ((Object[]) value).length, room, place -> ((Object[]) value)[place], false);
        } else if (value != null && value.getClass().isArray()) {
            primitives(value, room);
        } else if (value instanceof Map.Entry) {
            Object[] pair = {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
            list("(", ")", 2, room, place -> pair[place], false);
        } else if (value != null && isOwn(value.getClass()) && !(value instanceof Enum)) {
            object(value);
        } else {
            itemsLeft--;
            single(value);
        }
    }

    private void primitives(Object array, int room) throws IllegalAccessException {
        int length = Array.getLength(array);
        int shown = level < LEVELS ? Math.max(Math.min(Math.min(length, room), itemsLeft), 0) : 0;
        Object copy = Array.newInstance(array.getClass().getComponentType(), shown);
        System.arraycopy(array, 0, copy, 0, shown);
        Snapshot last = SNAPSHOTS.get(array);
        if (last != null && Objects.deepEquals(last.copy, copy)) {
            text.append(last.text);
            itemsLeft -= Math.max(shown, 1);
            return;
        }
        int start = text.length();
        list("[", "]", length, shown, place -> Array.get(copy, place), false);
        SNAPSHOTS.put(array, new Snapshot(copy, text.substring(start)));
    }

    private void single(Object value) {
        if (value instanceof Character) {
            quote(value.toString(), '\'');
        } else if (value instanceof CharSequence) {
            CharSequence letters = (CharSequence) value;
            quote(letters.subSequence(0, Math.min(letters.length(), ITEMS)), '"');
            text.append(letters.length() > ITEMS ? MORE : "");
        } else if (value instanceof Enum) {
            text.append(((Enum<?>) value).name());
        } else if (value == null || value instanceof Number || value instanceof Boolean || value instanceof BitSet) {
            String written = String.valueOf(value);
            text.append(written.length() > ITEMS ? written.substring(0, ITEMS) + MORE : written);
        } else {
            text.append('?');
        }
    }

    private void quote(CharSequence letters, char quote) {
        text.append(quote);
        for (int place = 0; place < letters.length(); place++) {
            char letter = letters.charAt(place);
            if (letter < ' ' || letter == 0x7f) {
                text.append(letter == 0 ? "\\0" : letter == '\n' ? "\\n" : String.format("\\x%02x", (int) letter));
            } else {
                text.append(letter == quote || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        text.append(quote);
    }

    private void list(String open, String close, int length, int room, IntFunction<Object> items, boolean isMap)
            throws IllegalAccessException {
        text.append(open);
        level++;
        int each = Math.max(room / Math.max(length, 1), CORNER);
        int done = 0;
        // The latest run of equal items: where its first starts and ends, and how many there are.
        int runStart = 0;
        int runEnd = 0;
        int runLength = 0;
        for (; done < Math.min(length, room) && itemsLeft > 0 && level <= LEVELS; done++) {
            text.append(done > 0 ? ", " : "");
            int start = text.length();
            Object item = items.apply(done);
            if (isMap) {
                write(((Map.Entry<?, ?>) item).getKey(), CORNER);
                text.append(": ");
            }
            write(isMap ? ((Map.Entry<?, ?>) item).getValue() : item, each);
            if (length > SHORT_LIST && !repeats(runStart, runEnd, start)) {
                runStart = start;
                runEnd = text.length();
                runLength = 0;
            }
            runLength++;
        }
        if (length > SHORT_LIST && runLength > 3) {
            text.setLength(runEnd);
            text.append(" × ").append(runLength);
        }
        text.append(done == length ? "" : done > 0 ? ", " + MORE : MORE).append(close);
        itemsLeft -= length == 0 ? 1 : 0;
        level--;
    }

    /** Whether the text from {@code again} to its end is the same as that from {@code start} to {@code end}. */
    private boolean repeats(int start, int end, int again) {
        boolean isSame = end - start == text.length() - again;
        for (int place = 0; isSame && start + place < end; place++) {
            isSame = text.charAt(start + place) == text.charAt(again + place);
        }
        return isSame;
    }

    private void object(Object value) throws IllegalAccessException {
        String name = value.getClass().getSimpleName();
        text.append(name.isEmpty() ? "object" : name).append('(');
        String separator = "";
        for (Field field : FIELDS.computeIfAbsent(value.getClass(), Values::fieldsOf)) {
            // Each field of the outermost object is shown on its own, and has the room of a whole value.
            itemsLeft = level == 0 ? ITEMS + CORNER : itemsLeft;
            if (level == LEVELS || itemsLeft <= 0) {
                text.append(separator).append(MORE);
                break;
            }
            text.append(separator).append(field.getName().replace("val$", "")).append('=');
            level++;
            write(field.get(value), ITEMS);
            level--;
            separator = ", ";
        }
        itemsLeft--;
        text.append(')');
    }

    /** The compiler adds a field {@code val$x} to a local class that uses the variable {@code x}. */
    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = isOwn(type.getSuperclass()) ? fieldsOf(type.getSuperclass()) : new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            boolean isWritten = !field.isSynthetic() || field.getName().startsWith("val$");
            if (isWritten && !Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }
}
