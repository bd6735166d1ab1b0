// Written by gridstep. It tries your solution, which is at the end of this file, on many inputs,
// and prints the shortest that fails.
//
// The program starts itself again for each case, so globals start afresh as on the judge, and a
// crash ends only that case. It includes little, so that its names do not clash with yours.

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gridstep {

const char* const NAMES[] = {@NAMES@};
const bool IS_TABLE[] = {@IS_TABLE@};

const int SECONDS_A_CASE = 10, SECONDS_IN_ALL = 60;
// Enough to tell one mistake from another, and few enough for a link.
const int MOST_FAILURES = 24;
const char* const ANSWER_LINE = "gridstep-answer %lld\n";

const char* const CASES[] = {
@CASES@
};

struct Argument {
    int number;
    std::vector<std::vector<int>> table;
};
using Arguments = std::vector<Argument>;

long long solve(Arguments& arguments);

// Its answer, then its arguments.
class Case {
    const char* rest;

    long long number() {
        char* end;
        long long value = std::strtoll(rest, &end, 10);
        rest = end;
        return value;
    }

    // A count of rows, a period, and the rows of one period, each after its length.
    std::vector<std::vector<int>> table() {
        std::vector<std::vector<int>> rows(number());
        std::size_t period = number();
        for (std::size_t row = 0; row < period; row++) {
            rows[row].resize(number());
            for (int& item : rows[row]) item = number();
        }
        for (std::size_t row = period; row < rows.size(); row++) rows[row] = rows[row % period];
        return rows;
    }

public:
    long long answer;
    Arguments arguments;

    explicit Case(const char* text) : rest(text) {
        answer = number();
        for (bool isTable : IS_TABLE) {
            arguments.push_back(isTable ? Argument{0, table()} : Argument{int(number()), {}});
        }
    }

    void print() const {
        for (std::size_t index = 0; index < arguments.size(); index++) {
            const Argument& value = arguments[index];
            std::string text = IS_TABLE[index] ? written(value.table) : written(value.number);
            std::printf("%s = %s\n", NAMES[index], text.c_str());
        }
        std::printf("expected = %lld\n", answer);
    }

    static std::string written(int number) { return std::to_string(number); }

    template <class Item>
    static std::string written(const std::vector<Item>& list) {
        std::string text;
        for (const Item& item : list) text += (text.empty() ? "" : ", ") + written(item);
        return "[" + text + "]";
    }
};

// Starts a shell command that can neither run for ever nor fill the machine's memory.
std::FILE* start(const std::string& command) {
#ifdef _WIN32
    return _popen(command.c_str(), "r");
#else
    std::string limits = "exec 2>/dev/null; ulimit -c 0; ulimit -s 262144; ulimit -v 4000000; ";
    limits += "ulimit -t " + std::to_string(SECONDS_A_CASE) + "; ";
    return popen((limits + "exec " + command + " </dev/null").c_str(), "r");
#endif
}

void finish(std::FILE* process) {
#ifdef _WIN32
    _pclose(process);
#else
    pclose(process);
#endif
}

// The result of the case that starts at `offset`: a number, "t" for a timeout or "x" for a crash.
std::string resultOf(const std::string& program, std::size_t offset) {
    std::time_t began = std::time(nullptr);
    std::FILE* process = start('"' + program + "\" " + std::to_string(offset));
    if (!process) {
        std::puts("This system does not let a program start another, which the check needs.");
        std::exit(2);
    }
    long long answer = 0;
    bool hasAnswered = false;
    for (char line[256]; std::fgets(line, sizeof line, process);) {
        hasAnswered |= std::sscanf(line, ANSWER_LINE, &answer) == 1;
    }
    finish(process);

    if (hasAnswered) return std::to_string(answer);
    return std::time(nullptr) - began >= SECONDS_A_CASE - 1 ? "t" : "x";
}

int tryAll(const std::string& program, const std::string& cases) {
#ifdef _WIN32
    std::system("chcp 65001 >nul");
#endif
    const char* const narrowLong = @NARROW_LONG@;
    if (sizeof(long) == 4 && *narrowLong) std::puts(narrowLong);

    std::time_t due = std::time(nullptr) + SECONDS_IN_ALL;
    std::string link = @LINK@, shortest, itsResult;
    int tried = 0, failures = 0;
    for (std::size_t at = 0; at < cases.size() && failures < MOST_FAILURES && std::time(nullptr) < due;) {
        std::string text = cases.substr(at, cases.find(';', at) - at), result = resultOf(program, at);
        at += text.size() + 1;
        tried++;
        if (result == text.substr(0, text.find(' '))) continue;
        failures++;
        link += "." + std::to_string(tried - 1) + "_" + result;
        if (shortest.empty() || (text.size() < shortest.size() && result != "t")) {
            shortest = text;
            itsResult = result;
        }
        if (result == "t") break;
    }

    if (shortest.empty()) std::printf(@PASSED@ "\n", std::to_string(tried).c_str());
    if (shortest.empty()) return 0;
    if (itsResult == "t") std::printf(@SLOW@);
    else if (itsResult == "x") std::printf(@CRASHED@, ".");
    else std::printf(@WRONG@, itsResult.c_str());
    std::printf("\n\n");
    Case(shortest.c_str()).print();
    std::printf("\n%s\n%s.n%de\n", @OPEN@, link.c_str(), tried);
    return 1;
}

}  // namespace gridstep

int main(int count, char** words) {
    std::string cases;
    for (const char* part : gridstep::CASES) cases += part;
    if (count == 1) return gridstep::tryAll(words[0], cases);

    // The solution may send its own output elsewhere.
#ifdef _WIN32
    std::FILE* out = _fdopen(_dup(1), "w");
#else
    std::FILE* out = fdopen(dup(1), "w");
#endif
    gridstep::Case only(&cases[std::atol(words[1])]);
    long long answer = gridstep::solve(only.arguments);
    std::fprintf(out, "\n");
    std::fprintf(out, gridstep::ANSWER_LINE, answer);
    std::fflush(out);
    // At once, so that nothing that the solution has buffered is mixed into that line.
    std::_Exit(0);
}

@HEADERS@
#define main learners_main
#line 1 "solution.cpp"
@SOLUTION@

long long gridstep::solve(gridstep::Arguments& gridstep_arguments) {
    return ::solution(@ARGUMENTS@);
}
