// What the calls that checker/trace/instrument.ts writes into a solution do.
//
// C++ cannot list a struct's fields, so GRIDSTEP_FIELDS names every field of the source, and each
// is tried on each struct.

#include <string>
#include <tuple>
#include <type_traits>

namespace gridstep {

void plain(int line);
void lap(int line);
void call(int line);
bool wants(int line, const char* place);
void note(int line, const char* place, const std::string& value);
std::string quoted(const std::string& text);

const int MOST_ITEMS = 64, MOST_DEPTH = 4, MOST_PARTS = 400;
inline int partsLeft;

#define GRIDSTEP_TEST(name, test)                     \
    template <class T, class = void>                  \
    struct name : std::false_type {};                 \
    template <class T>                                \
    struct name<T, std::void_t<test>> : std::true_type {};
GRIDSTEP_TEST(IsRange, decltype(std::size(std::declval<const T&>()) + sizeof *std::begin(std::declval<const T&>())))
GRIDSTEP_TEST(IsMap, typename T::mapped_type)
GRIDSTEP_TEST(IsAdaptor, typename T::container_type)
GRIDSTEP_TEST(IsTuple, decltype(std::tuple_size<T>::value))
#define GRIDSTEP_FIELD(name) GRIDSTEP_TEST(Has_##name, decltype(&std::declval<const T&>().name))
GRIDSTEP_FIELDS
#undef GRIDSTEP_FIELD

// A queue or a stack shows its items only to its heirs.
template <class T>
struct Heir : T {
    static const auto& itemsOf(const T& it) { return it.*&Heir::c; }
};

inline std::string keyOf(const std::string& json) {
    std::string key;
    for (std::size_t at = 0; at < json.size(); at++) {
        if (json[at] == '\\') at += 5;
        else if (json.compare(at, 2, "\".") == 0) at = json.find(':', at);
        else if (std::string("\"{}[]").find(json[at]) == std::string::npos) key += json[at];
    }
    return quoted("[" + key + "]");
}

template <class T>
std::string valueOf(const T& it, int depth) {
    std::string parts;
    partsLeft--;
    if constexpr (std::is_same_v<T, bool>) {
        return it ? "\"true\"" : "\"false\"";
    } else if constexpr (std::is_arithmetic_v<T>) {
        std::string digits = std::to_string(it);
        return digits.size() < 16 && std::is_integral_v<T> ? digits : quoted(digits);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return quoted('"' + it.substr(0, 40) + '"');
    } else if constexpr (IsAdaptor<T>::value) {
        return valueOf(Heir<T>::itemsOf(it), depth);
    } else if constexpr (IsRange<T>::value) {
        if (std::size(it) > MOST_ITEMS || depth >= MOST_DEPTH || partsLeft < 0) {
            return quoted("…(" + std::to_string(std::size(it)) + ")");
        }
        for (const auto& item : it) {
            if constexpr (IsMap<T>::value) parts += "," + keyOf(valueOf(item.first, 0)) + ":" + valueOf(item.second, depth + 1);
            else parts += "," + valueOf(item, depth + 1);
        }
        return IsMap<T>::value ? "{" + parts.erase(0, 1) + "}" : "[" + parts.erase(0, 1) + "]";
    } else {
#define GRIDSTEP_FIELD(name) \
    if constexpr (Has_##name<T>::value) parts += ",\"." #name "\":" + valueOf(it.name, depth + 1);
        GRIDSTEP_FIELDS
#undef GRIDSTEP_FIELD
        if constexpr (IsTuple<T>::value) {
            if (parts.empty()) {
                std::apply([&](const auto&... items) { ((parts += "," + valueOf(items, depth + 1)), ...); }, it);
                return "[" + parts.erase(0, 1) + "]";
            }
        }
        return "{" + parts.erase(0, 1) + "}";
    }
}

template <class T>
void see(int line, const char* place, const T& it) {
    if (!wants(line, place)) return;
    partsLeft = MOST_PARTS;
    std::string value = valueOf(it, 0);
    if (value != "{}" || IsMap<T>::value) note(line, place, value);
}

}  // namespace gridstep
