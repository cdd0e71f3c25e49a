// Writes the records of a C++ program, which `src/recursion/reader.rs` describes. Each event is written at once, so
// that a crash loses nothing. The state here needs no constructor, since the program's globals may be made first.
#include "grundy-recorder.hpp"
#include "grundy-text.hpp"

#include <exception>
#include <new>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define sigjmp_buf jmp_buf
#define sigsetjmp(buffer, saves_mask) setjmp(buffer)
#define siglongjmp longjmp
#endif

namespace grundy {

struct Function {
    long calls, open_calls;
    // Whether every call is reported, and whether one has not been.
    bool is_kept, was_skipped;
    const char* record;
};

namespace {

// A function that has run so often with no recursion is a helper. The rest of its calls are not reported.
const long TRIAL_CALLS = 1000;
// At the start of a run, all of each variable is looked at, until so many items have been.
const Size WHOLE_ITEMS = 200000000;
const int FUNCTIONS = 1 << 16;
const Size BLOCKS = 1 << 12;

Function functions[FUNCTIONS];
long long whole_items_left = WHOLE_ITEMS;
// Whether the value that was last read has more than was read of it.
bool was_cut;
Variable* variables;
Extent* extents;
// The latest blocks of the heap, by a hash of where they start.
struct { const void* start; Size bytes; } blocks[BLOCKS];

const void* last_thread;
bool is_locked;
__thread Call* innermost;
__thread bool is_reading;
sigjmp_buf bad_pointer;

struct Lock {
    Lock() { while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) {} }
    ~Lock() { __atomic_clear(&is_locked, __ATOMIC_RELEASE); }
};

void start_record(const char* kind) {
    Text::put("\x1e");
    Text::put(kind);
}

void add_field(long long number) {
    Text::put("\t");
    Text::put_whole(number);
}

void send() {
    fwrite(buffer, 1, used, stderr);
    fflush(stderr);
    used = 0;
}

// A pointer that we follow may be one that the program would never use.
void on_fault(int number) {
    signal(number, is_reading ? on_fault : SIG_DFL);
    if (is_reading) siglongjmp(bad_pointer, 1);
    raise(number);
}

void set_up() {
#ifdef _WIN32
    _setmode(_fileno(stderr), _O_BINARY);
    signal(SIGSEGV, on_fault);
#else
    struct sigaction action = {};
    action.sa_handler = on_fault;
    action.sa_flags = SA_NODEFER;
    sigaction(SIGSEGV, &action, nullptr);
    sigaction(SIGBUS, &action, nullptr);
#endif
    // What the program has printed must not be lost in a buffer if it crashes.
    setvbuf(stdout, nullptr, _IONBF, 0);
}

unsigned long long read_value(const Value& value, bool is_hash, Size most = ITEMS) {
    Text text = {is_hash, reinterpret_cast<Size>(value.write), most, static_cast<long>(most + CORNER), 0, false};
    const Size start = used;
    is_reading = true;
    if (sigsetjmp(bad_pointer, 0) != 0) {
        is_reading = false;
        used = start;
        Text::put(is_hash ? "" : "?");
        set_up();
        return 1;
    }
    value.write(text, value);
    is_reading = false;
    was_cut = text.is_cut;
    if (most > ITEMS) whole_items_left -= most - text.items_left + 2 * CORNER;
    return text.hash | 1;
}

bool has_changed(Value& value) {
    const unsigned long long before = value.hash;
    value.hash = read_value(value, true);
    return value.hash != before;
}

void report_values(const char* kind, const Call& call) {
    const Size start = used;
    bool is_needed = false;
    start_record(kind);
    for (int place = 0; place < call.count; place++) {
        Text::put("\t");
        if (!call.values[place].is_scalar && has_changed(call.values[place])) {
            read_value(call.values[place], false);
            is_needed = true;
        }
    }
    Text::put("\n");
    if (!is_needed) used = start;
}

void report_hidden_change(Variable& variable, bool is_seen) {
    const unsigned long long before = variable.whole_hash;
    variable.whole_hash = read_value(variable.value, true, WHOLE_ITEMS);
    if (variable.whole_hash != before && !is_seen) {
        start_record("hidden\t");
        Text::put(variable.name), Text::put("\n");
    }
}

void report_variables() {
    for (Variable* variable = variables; variable; variable = variable->next) {
        const bool is_seen = has_changed(variable->value);
        if (was_cut && whole_items_left > 0) report_hidden_change(*variable, is_seen);
        if (is_seen) {
            start_record("variable\t");
            Text::put(variable->name), Text::put("\t");
            read_value(variable->value, false);
            Text::put("\n");
        }
    }
}

void report_thread() {
    if (last_thread != &innermost) {
        last_thread = &innermost;
        start_record("thread");
        add_field(reinterpret_cast<Size>(last_thread));
        Text::put("\n");
    }
}

const Call* reported_caller(const Call& call) {
    const Call* caller = call.caller;
    while (caller && !caller->is_reported) caller = caller->caller;
    return caller;
}

void declare(Function& function, int number, const char* record) {
    function.record = record;
    const char* kept = getenv("GRUNDY_KEPT");
    char name[200];
    snprintf(name, sizeof name, ",%.*s,", static_cast<int>(strcspn(record, "\t")), record);
    function.is_kept = kept && (strstr(kept, name) || strstr(kept, ",*,"));
    start_record("function");
    add_field(number);
    Text::put("\t"), Text::put(record), Text::put("\n");
}

void keep(Function& function) {
    if (function.was_skipped && !function.is_kept) {
        start_record("missed\t");
        append(function.record, strcspn(function.record, "\t"));
        Text::put("\n");
    }
    function.is_kept = true;
}

// Every function that is running when a recursive one is called belongs in the tree.
void note_recursion(Call& call) {
    if (call.function->open_calls == 0 && !call.function->is_kept) return;
    for (Call* open = &call; open && !open->is_on_the_way; open = open->caller) {
        keep(*open->function);
        open->is_on_the_way = true;
    }
}

void report_call(const Call& call, int number) {
    report_thread();
    const Call* caller = reported_caller(call);
    if (caller) report_values("values", *caller);
    report_variables();
    start_record("call");
    add_field(number), add_field(caller ? caller->line : 0), add_field(call.line);
    for (int place = 0; place < call.count; place++) {
        Text::put("\t");
        has_changed(call.values[place]);
        if (!caller || place >= caller->count || caller->values[place].hash != call.values[place].hash) {
            read_value(call.values[place], false);
        }
    }
    Text::put("\n");
}

bool is_unwinding() {
#if __cplusplus >= 201703L
    return std::uncaught_exceptions() > 0;
#else
    return std::uncaught_exception();
#endif
}

template <class Node> void unlink(Node** list, const Node* node) {
    while (*list && *list != node) list = &(*list)->next;
    if (*list) *list = node->next;
}

Size block_of(const void* start) { return reinterpret_cast<Size>(start) / 16 % BLOCKS; }

Memory noted(void* start, Size bytes) {
    blocks[block_of(start)] = {start, bytes};
    return {start};
}

}

Call::Call(Value* given, int given_count, int number, const char* record, int first, int last, const char* none)
    : function(&functions[number % FUNCTIONS]), caller(innermost), values(given), count(given_count), line(first),
      exit_line(last), no_result(none), is_reported(false), is_on_the_way(false) {
    // Reading a value has called a function of the program's.
    if (is_reading) {
        function = nullptr;
        return;
    }
    Lock lock;
    if (!last_thread) set_up();
    if (function->calls++ == 0) declare(*function, number, record);
    note_recursion(*this);
    function->open_calls++;
    innermost = this;
    is_reported = function->is_kept || function->calls <= TRIAL_CALLS;
    if (is_reported) {
        report_call(*this, number);
    } else if (!function->was_skipped) {
        function->was_skipped = true;
        start_record("skipped\n");
    }
    line = 0;
    if (used > 0) send();
}

void Call::end(const char* kind, const Value* result) {
    if (!is_reported) return;
    Lock lock;
    report_thread();
    report_values("values", *this);
    report_variables();
    start_record(kind);
    add_field(exit_line);
    Text::put("\t");
    result ? void(read_value(*result, false)) : Text::put(no_result);
    Text::put("\n");
    is_reported = false;
    if (const Call* back_in = reported_caller(*this)) report_values("back", *back_in);
    send();
}

Call::~Call() {
    if (!function) return;
    if (is_reported && is_unwinding()) {
        no_result = "exception";
        exit_line = 0;
        end("raise", nullptr);
    }
    end("return", nullptr);
    Lock lock;
    function->open_calls--;
    innermost = caller;
}

Line::Line(int line) : call(innermost), before(0) {
    if (call) before = call->line, call->line = line;
}

bool Line::is_set() const { return true; }

Line::~Line() {
    if (call) call->line = before;
}

Variable::Variable(const char* own_name, const Value& own_value)
    : name(own_name), value(own_value), whole_hash(0), next(nullptr) {
    Lock lock;
    Variable** end = &variables;
    while (*end) end = &(*end)->next;
    *end = this;
}

Variable::~Variable() {
    Lock lock;
    unlink(&variables, this);
}

Extent::Extent(const void* first, Size size) : start(static_cast<const char*>(first)), bytes(size) {
    Lock lock;
    next = extents;
    extents = this;
}

Extent::~Extent() {
    Lock lock;
    unlink(&extents, this);
}

Size bytes_from(const void* pointer) {
    const char* start = static_cast<const char*>(pointer);
    for (const Extent* extent = extents; extent; extent = extent->next) {
        const char* end = extent->start + extent->bytes;
        if (extent->start <= start && start < end) return end - start;
    }
    return blocks[block_of(start)].start == start ? blocks[block_of(start)].bytes : 0;
}

bool is_past_an_array(const void* pointer) {
    for (const Extent* extent = extents; extent; extent = extent->next) {
        if (extent->start + extent->bytes == pointer) return true;
    }
    return false;
}

Memory malloc(Size bytes) { return noted(::malloc(bytes), bytes); }
Memory calloc(Size count, Size bytes) { return noted(::calloc(count, bytes), count * bytes); }

}

void* operator new[](size_t bytes) {
    return grundy::noted(operator new(bytes), bytes).start;
}

void operator delete[](void* start) noexcept {
    grundy::noted(start, 0);
    operator delete(start);
}

void operator delete[](void* start, size_t) noexcept {
    operator delete[](start);
}
