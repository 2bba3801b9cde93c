#include "support/benchmark.hpp"
#include "support/process.hpp"

#include <hexscope/io/table_map.hpp>
#include <hexscope/io/watch.hpp>

#include <fmt/format.h>

#include <fstream>
#include <iostream>
#include <sstream>

#include <sys/resource.h>

namespace hexscope::test {
namespace {

constexpr int rounds = 5;

void write_rows(const std::filesystem::path& path, int count) {
    constexpr std::array<std::string_view, 4> terrains{"grass", "forest", "water", "hills"};
    std::ofstream file(path, std::ios::binary);
    file << "q,r,cost,terrain\n";
    for (Coord i = 0; i < count; ++i) {
        const Coord mixed = i * 2'654'435'761 % 9973;
        file << fmt::format("{},{},{}.{:02},{}\n", i % 1000 - 500, i / 1000 - 50, mixed / 100, mixed % 100,
                            terrains[mixed % 4]);
    }
}

Document load_table(const std::filesystem::path& path) {
    return io::PlacedTable::place(*io::open_table(path), convention("axial"), Stacking::fcc())->document();
}

double processor_seconds(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double peak_mebibytes() {
    std::ifstream status("/proc/self/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") {
            status >> kibibytes;
        }
    }
    return kibibytes / 1024;
}

/// Run as a program of its own, so that each load starts with an empty heap.
void report_one_load(const std::filesystem::path& path) {
    const double idle = peak_mebibytes();
    const double start = processor_seconds(RUSAGE_SELF);
    const Document document = load_table(path);
    std::cout << processor_seconds(RUSAGE_SELF) - start << ' ' << peak_mebibytes() - idle << ' '
              << document.channels.at(0).values.size() << '\n';
}

struct Cost {
    double seconds = 1e9;
    double mebibytes = 0;

    void measure(const std::string& program, const std::filesystem::path& path, Coord rows) {
        double taken = 0;
        Coord cells = 0;
        std::istringstream(run_program({program, path}).out) >> taken >> mebibytes >> cells;
        if (cells != rows) {
            throw std::runtime_error("the table was not loaded whole");
        }
        seconds = std::min(seconds, taken);
    }
};

void measure_tables(const std::string& program, Scoreboard& scores) {
    const ScratchFolder folder;
    const std::filesystem::path tenth = folder.path() / "tenth.csv";
    const std::filesystem::path million = folder.path() / "million.csv";
    write_rows(tenth, 100'000);
    write_rows(million, 1'000'000);
    Cost small;
    Cost large;
    double awk = 1e9;
    for (int round = 0; round < rounds; ++round) {
        small.measure(program, tenth, 100'000);
        large.measure(program, million, 1'000'000);
        const double start = processor_seconds(RUSAGE_CHILDREN);
        if (run_program({"awk", "-F,", "{ sum += $3 } END { print sum }", million}).exit_code != 0) {
            throw std::runtime_error("awk failed");
        }
        awk = std::min(awk, processor_seconds(RUSAGE_CHILDREN) - start);
    }
    const auto against = [](double a, double b) {
        return fmt::format("{:.0f} ms against {:.0f} ms", a * 1e3, b * 1e3);
    };
    scores.at_most("A million-row CSV, against awk summing a column", large.seconds / awk, 2, "x",
                   against(large.seconds, awk));
    scores.at_most("Ten times the rows: time", large.seconds / small.seconds, 12, "x",
                   against(large.seconds, small.seconds));
    scores.at_most("Ten times the rows: peak memory", large.mebibytes / small.mebibytes, 12, "x",
                   fmt::format("{:.1f} MiB against {:.1f} MiB", large.mebibytes, small.mebibytes));

    io::TableWatch watch(million);
    std::size_t rows = watch.poll().value().table->size();
    const auto append = [&] {
        std::ofstream(million, std::ios::app) << "0,0,1,grass\n";
        if (watch.poll().value().table->size() != ++rows) {
            throw std::runtime_error("the new row was not seen");
        }
    };
    const auto [following, reading] =
        best_seconds(rounds, append, [&] { rows = io::open_table(million)->size(); });
    scores.at_most("Following one more row, against reading all again", following / reading, 0.25, "x",
                   against(following, reading));
}

} // namespace
} // namespace hexscope::test

int main(int count, char** arguments) {
    using namespace hexscope::test;
    return run_benchmark([&](Scoreboard& scores) {
        if (count > 1) {
            report_one_load(arguments[1]);
        } else {
            measure_tables(arguments[0], scores);
        }
    });
}
