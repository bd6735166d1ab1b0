// Written by gridstep. It tries your solution, which is at the end of this file, on many inputs,
// smallest first, and prints the first that fails. Run it with:
//
//     g++ -std=c++17 -O2 check.cpp -o check && ./check
//
// The program starts itself again for each case, so globals start afresh as on the judge, and a
// crash ends only that case. It includes little, so that its names do not clash with yours.

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

namespace gridstep {

const char* const KINDS[] = {@KINDS@};
const char* const NAMES[] = {@NAMES@};
const bool IS_TABLE[] = {@IS_TABLE@};

const int SECONDS_A_KIND = 3;
const int SECONDS_A_CASE = 10;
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

// Its kind, whether it is essential, its answer, then its arguments.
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
    int kind;
    bool isEssential;
    long long answer;
    Arguments arguments;

    explicit Case(const char* text) : rest(text) {
        kind = number();
        isEssential = number();
        answer = number();
        for (bool isTable : IS_TABLE) {
            arguments.push_back(isTable ? Argument{0, table()} : Argument{int(number()), {}});
        }
    }

    void report(const std::string& failure) const {
        std::printf("%s\nPaste the lines below into gridstep to watch it.\n\n", failure.c_str());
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

// What went wrong in the case that starts at `offset`, or nothing.
std::string failureOf(const std::string& program, std::size_t offset, long long right) {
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

    if (hasAnswered && answer == right) return "";
    if (hasAnswered) {
        return "WRONG. Your solution returned " + std::to_string(answer) + " for this input.";
    }
    if (std::time(nullptr) - began >= SECONDS_A_CASE - 1) {
        return "SLOW. Your solution did not finish this input in time on this machine.";
    }
    return "CRASHED. Your solution stopped without an answer, or ran out of memory, on this input.";
}

int tryAll(const std::string& program, const std::string& cases) {
    const int kinds = sizeof KINDS / sizeof *KINDS;
    std::time_t spent[kinds] = {};
    int passed[kinds] = {};
    for (std::size_t offset = 0; offset < cases.size(); offset = cases.find(';', offset) + 1) {
        Case next(&cases[offset]);
        if (spent[next.kind] > SECONDS_A_KIND && !next.isEssential) continue;
        std::time_t began = std::time(nullptr);
        std::string failure = failureOf(program, offset, next.answer);
        if (!failure.empty()) {
            next.report(failure);
            return 1;
        }
        spent[next.kind] += std::time(nullptr) - began;
        passed[next.kind]++;
    }
    std::puts("PASSED. This is not a proof, but no case broke the solution:");
    for (int kind = 0; kind < kinds; kind++) {
        std::printf("  %s: %d cases\n", KINDS[kind], passed[kind]);
    }
    return 0;
}

}  // namespace gridstep

int main(int count, char** words) {
    std::string cases;
    for (const char* part : gridstep::CASES) cases += part;
    if (count == 1) return gridstep::tryAll(words[0], cases);

    gridstep::Case only(&cases[std::atol(words[1])]);
    long long answer = gridstep::solve(only.arguments);
    std::printf("\n");
    std::printf(gridstep::ANSWER_LINE, answer);
    std::fflush(stdout);
    // At once, so that nothing that the solution has buffered is mixed into that line.
    std::_Exit(0);
}

#define main learners_main
#line 1 "solution.cpp"
@SOLUTION@

long long gridstep::solve(gridstep::Arguments& gridstep_arguments) {
    return ::solution(@ARGUMENTS@);
}
