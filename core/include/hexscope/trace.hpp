#pragma once

// Writes cells from a game, for `hexscope trace.jsonl --watch` to show as they come. Copy this file alone:
// it needs only C++11 and its standard library, and is under Hexscope's MIT licence.
//
//     hexscope::Trace trace("trace.jsonl", "odd-r");
//     trace.frame(tick);
//     trace.cell({x, y}, "cost", 2.5, "state", "open", "dir", "NE");

#include <cmath>
#include <fstream>
#include <limits>
#include <locale>
#include <sstream>
#include <string>
#include <type_traits>

// NOLINTBEGIN(modernize-*): it must stay C++11.

namespace hexscope {

/// Writes JSON Lines, and flushes each. Use it from one thread at a time.
class Trace {
public:
    /// Two, three or four whole numbers of any types.
    class Cell {
    public:
        /// Converts from braces: `{x, y}`. O(1).
        template <typename... Numbers>
        Cell(Numbers... numbers) {
            static_assert(sizeof...(numbers) >= 2 && sizeof...(numbers) <= 4, "a cell has 2 to 4 numbers");
            add(numbers...);
        }

    private:
        friend class Trace;

        void add() {}

        template <typename Number, typename... Others>
        void add(Number number, Others... others) {
            text_ += text_.empty() ? "" : ",";
            text_ += json(number);
            add(others...);
        }

        std::string text_;
    };

    /// Replaces the file. `coords` is a convention, such as "axial" or "odd-r"; leave it out to choose later.
    /// `lattice` goes with "site". Writes at most one line.
    explicit Trace(const std::string& path, const std::string& coords = "", const std::string& lattice = "")
        : file_(path.c_str(), std::ios::binary), out_(file_) {
        begin(coords, lattice);
    }

    /// The same, to a stream that must outlive it: `std::cout`, for `game | hexscope - --watch`.
    explicit Trace(std::ostream& out, const std::string& coords = "", const std::string& lattice = "")
        : out_(out) {
        begin(coords, lattice);
    }

    /// False if the file could not be opened or written. O(1).
    bool is_good() const { return out_.good(); }

    /// The cells that follow belong to this frame. Any number; it writes nothing. O(1).
    void frame(long long number) { frame_ = "\"frame\":" + std::to_string(number) + ','; }

    /// Writes and flushes one line, in O(its length). After the cell come names and values in turn. A value
    /// is a number, a bool, an enum or UTF-8 text.
    template <typename... NamesAndValues>
    void cell(const Cell& at, const NamesAndValues&... values) {
        static_assert(sizeof...(values) % 2 == 0, "give a name and then a value, any number of times");
        std::string line = '{' + frame_ + "\"cell\":[" + at.text_ + ']';
        append(line, values...);
        write(line);
    }

private:
    void begin(const std::string& coords, const std::string& lattice) {
        if (!coords.empty()) {
            write("{\"coords\":" + json(coords) + (lattice.empty() ? "" : ",\"lattice\":" + json(lattice)));
        }
    }

    void write(const std::string& line) { out_ << line + "}\n" << std::flush; }

    static void append(std::string& /*line*/) {}

    template <typename Value, typename... Others>
    static void append(std::string& line, const std::string& name, const Value& value,
                       const Others&... others) {
        line += ',' + json(name) + ':' + json(value);
        append(line, others...);
    }

    static std::string json(bool value) { return value ? "true" : "false"; }
    static std::string json(char letter) { return json(std::string(1, letter)); }
    static std::string json(const char* text) { return text != nullptr ? json(std::string(text)) : "null"; }

    template <typename Text>
    static typename std::enable_if<std::is_class<Text>::value, std::string>::type json(const Text& text) {
        std::string quoted = "\"";
        for (const char c : text) {
            if (static_cast<unsigned char>(c) < 0x20) {
                quoted += c < 0x10 ? "\\u000" : "\\u001";
                quoted += "0123456789abcdef"[c & 0xF];
            } else {
                quoted += c == '"' || c == '\\' ? "\\" : "";
                quoted += c;
            }
        }
        return quoted + '"';
    }

    template <typename Whole>
    static typename std::enable_if<std::is_integral<Whole>::value || std::is_enum<Whole>::value,
                                   std::string>::type
    json(Whole number) {
        return std::is_unsigned<Whole>::value ? std::to_string(static_cast<unsigned long long>(number))
                                              : std::to_string(static_cast<long long>(number));
    }

    /// With as few digits as read back the same, whatever the game's locale.
    template <typename Real>
    static typename std::enable_if<std::is_floating_point<Real>::value, std::string>::type json(Real number) {
        if (!std::isfinite(number)) {
            return json(std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
        }
        for (int digits = std::numeric_limits<Real>::digits10;; ++digits) {
            std::stringstream text;
            text.imbue(std::locale::classic());
            text.precision(digits);
            text << number;
            Real read = 0;
            if (digits == std::numeric_limits<Real>::max_digits10 ||
                (text >> read && !(read < number || read > number))) {
                return text.str();
            }
        }
    }

    std::ofstream file_;
    std::ostream& out_;
    std::string frame_;
};

} // namespace hexscope

// NOLINTEND(modernize-*)
