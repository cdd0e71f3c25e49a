// What the code that is added to a C++ program uses. `grundy-runtime.cpp` has the rest.
#pragma once

#include "grundy-values.hpp"

namespace grundy {

// A variable, with its type erased.
struct Value {
    const void* object;
    void (*write)(Text&, const Value&);
    Size rows, columns;
    // A number is shown as it was passed. Anything else may change in place.
    bool is_scalar;
    // That of the text which was last reported.
    unsigned long long hash;
};

inline Value unknown() {
    return {nullptr, [](Text& text, const Value&) { text.word("?"); }, 0, 0, true, 0};
}

template <class T> void write_value(Text& text, const Value& value) {
    write(text, *static_cast<const T*>(value.object), text.most);
}

template <class T> Value value(const T& variable) {
    return {&reinterpret_cast<const char&>(variable), write_value<T>, 0, 0, Scalar<T>::IS, 0};
}

template <class T> Value value(const volatile T&) { return unknown(); }

// A parameter through which even a number can change.
template <class T> Value reference(const T& variable) {
    Value shared = value(variable);
    shared.is_scalar = false;
    return shared;
}

template <int COUNT> struct Values {
    Value all[COUNT];
    Value* first() { return all; }
};

template <class T> void write_row(Text& text, const Value& row) {
    const T* items = static_cast<const T*>(row.object);
    if (items == nullptr) return text.word("nullptr");
    row.columns > 0 ? write_array(text, items, row.columns, text.most) : write_pointed_items(text, items, text.most);
}

template <class T> Value row(const T* first, Size length) {
    return {first, write_row<T>, 1, length, false, 0};
}

// A parameter that is declared as an array, and so is a pointer to an unknown number of items.
template <class T> Value items(const T* first) { return row(first, 0); }

template <class T> void write_table(Text& text, const Value& table) {
    List list(text, "[");
    for (Size index = 0; index < table.rows && list.has_room(text.most); index++) {
        list.next();
        const T* first = static_cast<const T*>(table.object) + index * table.columns;
        write_array(text, first, table.columns, room_for_each(text.most, table.rows));
    }
    list.close("]", table.rows);
}

template <class T> Value table(const T* first, Size rows, Size columns) {
    return {first, write_table<T>, rows, columns, false, 0};
}

// Has a variable reported at every call, for as long as this object lives.
struct Variable {
    Variable(const char* own_name, const Value& own_value);
    ~Variable();
    const char* name;
    Value value;
    // Of all of the value, where its text has only the start.
    unsigned long long whole_hash;
    Variable* next;
};

// Tells how far an array reaches, for as long as this object lives.
struct Extent {
    Extent(const void* first, Size size);
    ~Extent();
    const char* start;
    Size bytes;
    Extent* next;
};

// As in C, it becomes a pointer of any type.
struct Memory {
    void* start;
    template <class T> operator T*() const { return static_cast<T*>(start); }
};

// These also note how large the memory is.
Memory malloc(Size bytes);
Memory calloc(Size count, Size bytes);

// The input is that of `--input`, and the output is to be seen, whatever files a contest has asked for.
template <class File> File* freopen(const char*, const char*, File* stream) { return stream; }

struct Function;
struct Deduced;
// Older compilers have no built-in test for this.
template <class T> struct Copying {
    template <class U> static U& variable();
    template <class U> static void take(U);
    template <class U> static auto test(int) -> decltype(take<U>(variable<U>()), char());
    template <class U> static long test(long);
    static const bool IS_ALLOWED = sizeof(test<T>(0)) == sizeof(char);
};
template <> struct Copying<void> { static const bool IS_ALLOWED = true; };
template <> struct Copying<Deduced> { static const bool IS_ALLOWED = true; };
template <class Result, bool = Copying<Result>::IS_ALLOWED> struct Returning;

// The first object of every function. It reports the call as it is made, and the call's end as it is destroyed.
struct Call {
    Call(Value* given, int given_count, int number, const char* record, int first, int last, const char* none);
    ~Call();
    template <class Result> Returning<Result> returns(int at) {
        exit_line = at;
        return {*this};
    }
    // While the result still exists.
    void end(const char* kind, const Value* result);

    Function* function;
    Call* caller;
    Value* values;
    int count, line, exit_line;
    const char* no_result;
    bool is_reported, is_on_the_way;
};

template <class Result, bool> struct Returning {
    Call& call;
    Result operator,(Result result) const {
        Value given = value(result);
        call.end("return", &given);
        return static_cast<Result&&>(result);
    }
};

// `return` moves a local variable that cannot be copied, such as a `unique_ptr`.
template <class Result> struct Returning<Result, false> : Returning<Result, true> {
    Returning(Call& of) : Returning<Result, true>{of} {}
    template <class T> static T&& moved(T& object) { return static_cast<T&&>(object); }
    template <class T> Result operator,(T&& result) const { return Returning<Result, true>::operator,(moved(result)); }
};

template <> struct Returning<Deduced> {
    Call& call;
    template <class Result> Result operator,(Result&& result) const {
        Value given = value(result);
        call.end("return", &given);
        return static_cast<Result&&>(result);
    }
};

// After a void expression, the comma is the usual one.
template <> struct Returning<void> { Call& call; };

// What a function gives that has come to its end without a `return`.
template <class Result> auto nothing(int) -> decltype(Result()) { return Result(); }
template <class Result> Result nothing(long) { __builtin_trap(); }

// The innermost call is on this line until the end of the expression.
struct Line {
    explicit Line(int line);
    ~Line();
    bool is_set() const;
    Call* call;
    int before;
};

}
