// Opening and drawing large Tiled maps beside tmxrasterizer, and the cost of .hexmap.

#include "support/benchmark.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"

#include <hexscope/io/save_map.hpp>

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <iostream>
#include <thread>

#include <sys/resource.h>

namespace hexscope::test {
namespace {

namespace fs = std::filesystem;

/// Noise over the tiles of one sheet, as one zlib layer.
fs::path write_noisy_map(ScratchFolder& folder, Coord side) {
    Dice dice;
    io::Image sheet{56, 12, {}};
    for (int i = 0; i < 56 * 12; ++i) {
        sheet.pixels.push_back(mix(category_color(i % 56 / 14), rgb(0), dice.real(0, 0.3)));
    }
    if (const Status written = io::write_png(folder.path() / "sheet.png", sheet); !written) {
        throw std::runtime_error(written.error().message());
    }
    TileBlock block{0, 0, side, std::vector<Value>(side * side)};
    for (Value& tile : block.tiles) {
        tile = static_cast<Value>(dice.between(1, 4));
    }
    std::string text = MapRecipe{false, "odd-r", "zlib", false, {std::move(block)}}.text();
    const std::size_t tiles = text.find("<tile id");
    text.replace(tiles, text.find("</tileset>") - tiles, R"(<image source="sheet.png"/>)");
    return folder.write(fmt::format("{}.tmx", side), text);
}

std::vector<std::string> our_command(const fs::path& map) {
    return {HEXSCOPE_PROGRAM, "export", map, "-o", map.string() + ".png", "--width", "1600"};
}

std::vector<std::string> their_command(const fs::path& map) {
    return {"env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--size", "1600",
            map,   map.string() + ".png"};
}

double processor_seconds(const std::vector<std::string>& command) {
    const auto so_far = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    };
    const double before = so_far();
    if (const Finished finished = run_program(command); finished.exit_code != 0) {
        throw std::runtime_error(finished.err);
    }
    return so_far() - before;
}

/// The most resident memory that Linux reports for the program, up to its end or until it passes `enough`.
/// A peak can only rise, so stopping early understates it.
double peak_mebibytes(const std::vector<std::string>& command, double enough) {
    const Process process(command);
    double peak = 0;
    for (bool alive = true; alive && peak < enough;
         std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
        std::ifstream status(fmt::format("/proc/{}/status", process.id()));
        alive = false;
        for (std::string line; std::getline(status, line);) {
            if (line.starts_with("VmHWM:")) {
                alive = true;
                peak = std::max(peak, std::stod(line.substr(6)) / 1024);
            }
        }
    }
    return peak;
}

void measure_hexmap(Scoreboard& scores, const fs::path& tmx) {
    const fs::path own = fs::path(tmx).replace_extension(".hexmap");
    const Document document = io::open_map(tmx)->document;
    const auto saving = [&](const fs::path& path) {
        return [&document, path] { (void)*io::save_map(document, path); };
    };
    const auto [save_own, save_tmx] = best_seconds(1, saving(own), saving(tmx.string() + ".tmx"));
    const auto [open_own, open_tmx] = best_seconds(
        2, [&] { (void)*io::open_map(own); }, [&] { (void)*io::open_map(tmx); });
    scores.at_most("Save and open 4096² as .hexmap, against zlib .tmx",
                   (save_own + open_own) / (save_tmx + open_tmx), 1, "×",
                   fmt::format("{:.2f} + {:.2f} s against {:.2f} + {:.2f} s; {} KiB against {}", save_own,
                               open_own, save_tmx, open_tmx, fs::file_size(own) / 1024,
                               fs::file_size(tmx) / 1024));
}

void measure_files(Scoreboard& scores) {
    ScratchFolder folder;
    const fs::path large = write_noisy_map(folder, 4096);
    if (is_installed("tmxrasterizer")) {
        const fs::path medium = write_noisy_map(folder, 2048);
        double ours = HUGE_VAL;
        double theirs = HUGE_VAL;
        for (int round = 0; round < 3; ++round) {
            ours = std::min(ours, processor_seconds(our_command(medium)));
            theirs = std::min(theirs, processor_seconds(their_command(medium)));
        }
        scores.at_least("2048² zlib map to PNG, speed against tmxrasterizer", theirs / ours, 8, "×",
                        fmt::format("{:.2f} s against {:.1f} s", ours, theirs));
        const double our_peak = peak_mebibytes(our_command(large), HUGE_VAL);
        const double their_peak = peak_mebibytes(their_command(large), 2.5 * our_peak);
        scores.at_most("4096² zlib map to PNG, memory against tmxrasterizer", our_peak / their_peak, 0.5, "×",
                       fmt::format("{:.0f} MiB against at least {:.0f} MiB", our_peak, their_peak));
    } else {
        std::cout << "tmxrasterizer is not installed, so the PNG comparisons are skipped\n";
    }
    measure_hexmap(scores, large);
}

} // namespace
} // namespace hexscope::test

int main() { return hexscope::test::run_benchmark(hexscope::test::measure_files); }
