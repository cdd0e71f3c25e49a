// Writes a value of any type as text. It includes no header, since any name of the library's could clash with one of
// the program's. So a container is known by its members, and not by its name.
#pragma once

namespace grundy {

typedef decltype(sizeof 0) Size;

// A value is whole up to so many items. Of a larger table, only a corner is shown.
const Size ITEMS = 400;
const Size CORNER = 20;
const Size ENTRIES = 100;
const int LEVELS = 6;
// A longer list has a longer run at its end written once.
const Size SHORT_LIST = 12;
const Size SHORT_RUN = 3;

// Most values have not changed since they were last written, and a hash tells so much sooner than their text.
struct Text {
    bool is_hash;
    unsigned long long hash;
    // The items that one value may have.
    Size most;
    long items_left;
    int level;
    // Some of the value has been left out.
    bool is_cut;

    void mix(unsigned long long bits) {
        hash = ((hash << 5 | hash >> 59) ^ bits) * 0x9e3779b97f4a7c15ULL + 1;
    }
    void word(const char* text) { is_hash ? mix(reinterpret_cast<Size>(text)) : put(text); }
    void whole(long long number) { items_left--, is_hash ? mix(number) : put_whole(number); }
    void natural(unsigned long long number) { items_left--, is_hash ? mix(number) : put_natural(number); }
    void letter(char code) { items_left--, is_hash ? mix(code) : put_letters(&code, 1, '\''); }
    void real(double number, bool is_float);
    void letters(const char* start, Size length);
#ifdef __SIZEOF_INT128__
    void huge(__int128 number);
#endif

    static void put(const char* text);
    static void put_whole(long long number);
    static void put_natural(unsigned long long number);
    static void put_letters(const char* start, Size length, char quote);
};

// The brackets and commas around items. Equal items at the end of a long list are written once, as `0 × 95`.
class List {
public:
    List(Text& to, const char* open)
        : text(to), count(0), last(0), run_start(0), run_end(0), run_length(0), repeats(0) {
        text.word(open);
        text.level++;
    }
    bool has_room(Size room) const { return count < room && text.items_left > 0 && text.level <= LEVELS; }
    void next() {
        if (!text.is_hash) separate();
        count++;
    }
    // The latest item stands so many more times.
    void repeat(Size times) {
        text.mix(times);
        count += times, repeats = times, text.items_left -= times;
    }
    void close(const char* bracket, Size length) {
        text.is_cut |= count < length;
        text.is_hash ? text.mix(length) : finish(bracket, length);
        text.items_left -= length == 0;
        text.level--;
    }

private:
    Text& text;
    // Places in the text: the start of the latest item, and both ends of the first item of its run.
    Size count, last, run_start, run_end, run_length, repeats;
    void note_item();
    void separate();
    void finish(const char* bracket, Size length);
};

// The bytes from here to the end of an array that the recorder has been told of, or else 0.
Size bytes_from(const void* pointer);
bool is_past_an_array(const void* pointer);

template <class T> void write(Text& text, const T& value, Size room);

// A class of the program's has a method `grundy_fields`, which is given one of these.
class Fields {
public:
    explicit Fields(Text& to) : text(to), count(0) {}
    void begin(const char* name) { text.word(name), text.word("("); }
    template <class T> void add(const char* name, const T& value) {
        if (text.level == LEVELS || (text.level > 0 && text.items_left <= 0)) {
            return text.word(count++ > 0 ? "" : "…");
        }
        // Each field of the outermost object is shown on its own, and has the room of a whole value.
        if (text.level == 0) text.items_left = text.most + CORNER;
        text.word(count++ > 0 ? ", " : ""), text.word(name), text.word("=");
        text.level++;
        write(text, value, text.most);
        text.level--;
    }

private:
    Text& text;
    int count;
};

// Of the overloads that suit a type, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct Only {};
template <> struct Only<true> { typedef void If; };

template <class T> struct Enum { static const bool IS = __is_enum(T); };
template <class T> struct Scalar { static const bool IS = false; };
#define GRUNDY_SCALAR(T, writing) \
    template <> struct Scalar<T> { \
        static const bool IS = true; \
        static void write(Text& text, T value) { writing; } \
    };
GRUNDY_SCALAR(bool, (text.items_left--, text.word(value ? "true" : "false")))
GRUNDY_SCALAR(char, text.letter(value))
GRUNDY_SCALAR(signed char, text.whole(value))
GRUNDY_SCALAR(unsigned char, text.whole(value))
GRUNDY_SCALAR(short, text.whole(value))
GRUNDY_SCALAR(unsigned short, text.whole(value))
GRUNDY_SCALAR(int, text.whole(value))
GRUNDY_SCALAR(unsigned, text.whole(value))
GRUNDY_SCALAR(long, text.whole(value))
GRUNDY_SCALAR(unsigned long, text.natural(value))
GRUNDY_SCALAR(long long, text.whole(value))
GRUNDY_SCALAR(unsigned long long, text.natural(value))
GRUNDY_SCALAR(float, text.real(value, true))
GRUNDY_SCALAR(double, text.real(value, false))
GRUNDY_SCALAR(long double, text.real(value, false))
#ifdef __SIZEOF_INT128__
GRUNDY_SCALAR(__int128, text.huge(value))
#endif
#undef GRUNDY_SCALAR

inline Size room_for_each(Size room, Size length) {
    return length == 0 || room / length < CORNER ? CORNER : room / length;
}

template <class Item, class Iterator>
void write_items(Text& text, Iterator item, Size length, Size room, const char* open = "[", const char* close = "]") {
    List list(text, open);
    Size each = room_for_each(room, length);
    for (Size done = 0; done < length && list.has_room(room); done++, ++item) {
        list.next();
        write<Item>(text, *item, each);
    }
    list.close(close, length);
}

// Most of a contest's array of numbers is unused, and that end is quicker to count than to write.
template <class T> void write_array(Text& text, const T* items, Size length, Size room) {
    Size shown = length < room ? length : room, run_start = shown - 1;
    if (!Scalar<T>::IS || length <= SHORT_LIST || text.items_left < long(shown) || text.level >= LEVELS) {
        return write_items<T>(text, items, length, room);
    }
    while (run_start > 0 && __builtin_memcmp(items + run_start - 1, items + shown - 1, sizeof(T)) == 0) run_start--;
    Size written = shown - run_start > SHORT_RUN ? run_start + 1 : shown;
    List list(text, "[");
    for (Size place = 0; place < written; place++) {
        list.next();
        write(text, items[place], room);
    }
    list.repeat(shown - written);
    list.close("]", length);
}

// It is a string up to its last letter, unless it holds small numbers.
inline void write_array(Text& text, const char* items, Size length, Size room) {
    Size end = 0, seen = length < text.most ? length : text.most;
    for (Size place = 0; place < seen; place++) {
        if (items[place] == -1 || (items[place] > 0 && items[place] < '\t')) {
            return write_items<signed char>(text, items, length, room);
        }
        if (items[place] != 0) end = place + 1;
    }
    text.is_cut |= seen < length;
    text.letters(items, end < seen ? end : length);
}

template <class T> void write_pointed_items(Text& text, const T* pointer, Size room) {
    Size length = bytes_from(pointer) / sizeof(T);
    if (length > 0) return write_array(text, pointer, length, room);
    if (is_past_an_array(pointer)) return text.word("?");
    // How many items follow is not known.
    text.word("&");
    text.level++;
    text.level < LEVELS ? write(text, *pointer, room) : text.word("…");
    text.level--;
}

inline void write_pointed_items(Text& text, const char* pointer, Size room) {
    Size length = bytes_from(pointer);
    if (length > 0) return write_array(text, pointer, length, room);
    while (length <= ITEMS && pointer[length] != 0) length++;
    text.letters(pointer, length);
}

template <class T>
auto write_pointed(Text& text, const T* pointer, Size room, Rank<2>) -> decltype(void(&T::grundy_fields)) {
    write(text, *pointer, room);
}
template <class T> auto write_pointed(Text& text, const T* pointer, Size room, Rank<1>) -> decltype(void(sizeof(T))) {
    write_pointed_items(text, pointer, room);
}
inline void write_pointed(Text& text, const volatile void*, Size, Rank<0>) { text.word("?"); }

template <class T> typename Only<Scalar<T>::IS>::If write_as(Text& text, const T& value, Size, Rank<14>) {
    Scalar<T>::write(text, value);
}

template <class T> typename Only<Enum<T>::IS>::If write_as(Text& text, const T& value, Size, Rank<13>) {
    text.whole(static_cast<long long>(value));
}

template <class T, Size N> void write_as(Text& text, const T (&items)[N], Size room, Rank<12>) {
    write_array(text, items, N, room);
}

template <class T>
auto write_as(Text& text, T* const& pointer, Size room, Rank<11>) -> decltype(void(static_cast<const void*>(pointer))) {
    pointer ? write_pointed(text, pointer, room, Rank<2>()) : (text.items_left--, text.word("nullptr"));
}

template <class T> auto write_as(Text& text, const T& object, Size, Rank<10>) -> decltype(void(&T::grundy_fields)) {
    Fields fields(text);
    object.grundy_fields(fields);
    text.items_left--;
    text.word(")");
}

template <class T>
auto write_as(Text& text, const T& string, Size, Rank<9>)
    -> decltype(void(sizeof(typename T::traits_type)), text.letters(string.data(), string.size())) {
    text.letters(string.data(), string.size());
}

template <class T>
auto write_as(Text& text, const T& map, Size room, Rank<8>)
    -> decltype(void(sizeof(typename T::mapped_type)), void(map.begin()->second)) {
    List list(text, "{");
    for (auto entry = map.begin(); entry != map.end() && list.has_room(room < ENTRIES ? room : ENTRIES); ++entry) {
        list.next();
        write(text, entry->first, CORNER);
        text.word(": ");
        write(text, entry->second, room_for_each(room, map.size()));
    }
    list.close("}", map.size());
}

template <class T>
auto write_as(Text& text, const T& set, Size room, Rank<7>) -> decltype(void(sizeof(typename T::key_type))) {
    write_items<typename T::key_type>(text, set.begin(), set.size(), room < ENTRIES ? room : ENTRIES, "{", "}");
}

template <class T>
auto write_as(Text& text, const T& items, Size room, Rank<6>)
    -> decltype(void(items.begin()), void(items.size()), void(sizeof(typename T::value_type))) {
    write_items<typename T::value_type>(text, items.begin(), items.size(), room);
}

template <class T> auto write_as(Text& text, const T& pair, Size room, Rank<5>) -> decltype(void(pair.second)) {
    text.word("("), write(text, pair.first, room), text.word(", "), write(text, pair.second, room), text.word(")");
}

// A stack or a queue keeps its items in a protected member, which only a class derived from it may name.
template <class T> struct Adaptor : T {
    static const typename T::container_type& items(const T& adaptor) { return adaptor.*&Adaptor::c; }
};

template <class T>
auto write_as(Text& text, const T& adaptor, Size room, Rank<4>) -> decltype(void(sizeof(typename T::container_type))) {
    write(text, Adaptor<T>::items(adaptor), room);
}

// With a template of this name in sight, `get<0>(tuple)` finds the library's.
template <Size> void get();

template <Size PLACE, Size LENGTH> struct Tuple {
    template <class T> static void write_from(Text& text, const T& tuple, Size room) {
        text.word(PLACE == 0 ? "(" : ", ");
        write(text, get<PLACE>(tuple), room);
        Tuple<PLACE + 1, LENGTH>::write_from(text, tuple, room);
    }
};
template <Size LENGTH> struct Tuple<LENGTH, LENGTH> {
    template <class T> static void write_from(Text& text, const T&, Size) { text.word(")"); }
};

// A variant also has `get`, but is made of one item, and a tuple of all of them.
template <template <class...> class T, class... Items>
auto write_as(Text& text, const T<Items...>& tuple, Size room, Rank<3>)
    -> decltype(void(get<0>(tuple)), void(T<Items...>(*static_cast<Items*>(nullptr)...))) {
    Tuple<0, sizeof...(Items)>::write_from(text, tuple, room);
}

struct Bits {
    const void* set;
    bool (*test)(const void*, Size);
    Size place;
    bool operator*() const { return test(set, place); }
    void operator++() { place++; }
};

template <class T>
auto write_as(Text& text, const T& bits, Size room, Rank<2>) -> decltype(void(bits.test(0) && bits.any())) {
    Bits first = {&bits, [](const void* set, Size place) { return static_cast<const T*>(set)->test(place); }, 0};
    write_items<bool>(text, first, bits.size(), room);
}

// A smart pointer or an optional.
template <class T>
auto write_as(Text& text, const T& holder, Size room, Rank<1>)
    -> decltype(void(*holder), void(static_cast<bool>(holder)), void(holder.operator->())) {
    holder ? write(text, *holder, room) : text.word("nullptr");
}

template <class T> void write_as(Text& text, const T&, Size, Rank<0>) {
    text.items_left--;
    text.word("?");
}

template <class T> void write(Text& text, const T& value, Size room) {
    write_as(text, value, room, Rank<14>());
}

}
