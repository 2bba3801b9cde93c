#include "sample_game.hpp"
#include "support/specimens.hpp"

#include <hexscope/diagnose/vectors.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

namespace hexscope::test {
namespace {

/// A right program that works by measuring and searching, with tie-breaks and orders unlike Hexscope's.
class MeasuringProgram {
public:
    MeasuringProgram(const Convention& convention, Stacking stacking)
        : convention_(convention), stacking_(std::move(stacking)) {}

    std::string log() {
        for (int i = 0; i < 6; ++i) {
            const Coord layer = convention_.has_layer() ? dice_.between(-9, 9) : 0;
            const Site from = in_layer(dice_.cell(20), layer);
            const std::map<Site, Coord> steps = steps_from(from);
            const Site to = std::next(steps.begin(), dice_.between(0, std::ssize(steps) - 1))->first;
            print("distance", cells({from, to}), "", std::to_string(steps.at(to)));
            print("neighbors", cells({from}), "", cells(at_distance(steps, 1)));
            print("ring", cells({from}), R"("radius":2,)", cells(at_distance(steps, 2)));
            print("path", cells({to, from}), R"("walls":[],)", cells(way_back(steps, to, from)));
            if (convention_.has_layer()) {
                print("line", cells({to, from}), "", cells(way_back(steps, to, from)));
            } else {
                print_plane_ops(from, to);
                print_plane_ops(from, in_layer(from.cell() + Hex{2, 2}, 0));
            }
        }
        return log_;
    }

private:
    [[nodiscard]] std::string cell(Site site) const {
        return fmt::format("[{}]", format_cell(site, convention_));
    }
    [[nodiscard]] std::string cells(const std::vector<Site>& sites) const {
        return fmt::format("[{}]", join(sites, ",", [&](Site site) { return cell(site); }));
    }

    void print(std::string_view op, const std::string& in, const std::string& fields,
               const std::string& got) {
        log_ += fmt::format("{{\"got\":{},{}\"in\":{},\"op\":\"{}\"}}\n", got, fields, in, op);
    }

    [[nodiscard]] std::map<Site, Coord> steps_from(Site from) const {
        std::map<Site, Coord> steps =
            search_steps(convention_.has_layer() ? stacking_ : Stacking::prism(), from, 3);
        std::erase_if(steps,
                      [&](const auto& entry) { return !convention_.has_layer() && entry.first.layer != 0; });
        return steps;
    }

    static std::vector<Site> at_distance(const std::map<Site, Coord>& steps, Coord wanted) {
        std::vector<Site> sites;
        for (const auto& [site, count] : steps) {
            sites.insert(sites.begin(), count == wanted ? 1 : 0, site);
        }
        return sites;
    }

    [[nodiscard]] std::vector<Site> way_back(const std::map<Site, Coord>& steps, Site start, Site end) const {
        std::vector<Site> sites{start};
        const Vector along = plain_position(stacking_, end) - plain_position(stacking_, start);
        const auto stray = [&](Site site) {
            return length(cross(plain_position(stacking_, site) - plain_position(stacking_, start), along));
        };
        while (sites.back() != end) {
            std::vector<Site> next = touching_sites(stacking_, sites.back());
            std::erase_if(next, [&](Site site) {
                return !steps.contains(site) || steps.at(site) >= steps.at(sites.back());
            });
            sites.push_back(*std::min_element(next.begin(), next.end(),
                                              [&](Site a, Site b) { return stray(a) < stray(b); }));
        }
        return sites;
    }

    /// At size 20, with y up and the origin at 100,50.
    [[nodiscard]] Point pixel_of(Site site) const {
        const bool pointy = convention_.orientation() == Orientation::pointy;
        const double along = 20 * 1.7320508 *
                             (static_cast<double>(pointy ? site.q : site.r) +
                              static_cast<double>(pointy ? site.r : site.q) / 2);
        const double across = 30 * static_cast<double>(pointy ? site.r : site.q);
        return {100 + (pointy ? along : across), 50 - (pointy ? across : along)};
    }

    /// Ties go to the smaller r, then the smaller q.
    [[nodiscard]] Site under(Point pixel, Site near) const {
        std::pair<double, Site> best{HUGE_VAL, near};
        for (const Hex step : cells_within(5)) {
            const Site site = in_layer(near.cell() + step, 0);
            const double gap = std::hypot(pixel_of(site).x - pixel.x, pixel_of(site).y - pixel.y);
            best = gap < best.first - 1e-4 ? std::pair(gap, site) : best;
        }
        return best.second;
    }

    void print_plane_ops(Site from, Site to) {
        const std::string layout = R"("size":20,"origin":[100,50],"y_up":true,)";
        const Point a = pixel_of(from);
        const Point b = pixel_of(to);
        const Coord count =
            (std::abs(to.q - from.q) + std::abs(to.r - from.r) + std::abs(to.q + to.r - from.q - from.r)) / 2;
        std::vector<Site> sites{from};
        for (Coord i = 1; i <= count; ++i) {
            const double t = static_cast<double>(i) / static_cast<double>(count);
            sites.push_back(under({a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t}, from));
        }
        print("line", cells({from, to}), "", cells(sites));
        print("center", cells({from}), layout,
              fmt::format("[{},{}]", static_cast<int>(a.x), static_cast<int>(a.y)));
        print("center", cells({to}), layout, fmt::format("[{:.1f},{:.1f}]", b.x, b.y));
        const Point mouse{a.x + dice_.real(-30, 30), a.y + dice_.real(-30, 30)};
        print("pick", fmt::format("[[{:.0f},{:.0f}]]", mouse.x, mouse.y), layout, cell(under(mouse, from)));
        const Point edge{(a.x + pixel_of(sites[sites.size() > 1 ? 1 : 0]).x) / 2,
                         (a.y + pixel_of(sites[sites.size() > 1 ? 1 : 0]).y) / 2};
        print("pick", fmt::format("[[{},{}]]", edge.x, edge.y), layout, cell(under(edge, from)));
        // With y up, a clockwise turn of the cells is an anticlockwise one of the pixels' numbers.
        const double sine = -std::sqrt(0.75);
        const Point turned{a.x + (b.x - a.x) / 2 - (b.y - a.y) * sine,
                           a.y + (b.x - a.x) * sine + (b.y - a.y) / 2};
        print("rotate", cells({to, from}), "", cell(under(turned, from)));
        print("convert", cells({to}), R"("to":"cube",)", fmt::format("[{},{},{}]", to.q, to.r, -to.q - to.r));
    }

    const Convention& convention_;
    Stacking stacking_;
    Dice dice_;
    std::string log_;
};

testing::AssertionResult has_no_findings(const diagnose::Report& report) {
    if (!report.wrong.empty()) {
        return testing::AssertionFailure()
               << report.mismatch(0).text << " should be " << report.mismatch(0).ours.text;
    }
    return report.skipped.empty() && report.causes.empty()
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << report.skipped.at(0).reason;
}

TEST(RightPrograms, GetNoFindingsInAnyConvention) {
    for (const Convention& convention : conventions()) {
        EXPECT_TRUE(
            has_no_findings(checked(MeasuringProgram(convention, Stacking::fcc()).log(), convention.name)))
            << convention.name;
    }
    for (const char* word : {"hcp", "prism", "ABCB"}) {
        const std::string log = MeasuringProgram(hexscope::convention("site"), *Stacking::parse(word)).log();
        EXPECT_TRUE(has_no_findings(checked(log, "site", word))) << word;
        EXPECT_THAT(checked(log, "site", "fcc").causes.at(0).advice,
                    testing::HasSubstr(fmt::format("--lattice {}", word)));
    }
    EXPECT_TRUE(has_no_findings(checked(SampleGame{}.log(every_game_op, 200))));
    EXPECT_TRUE(has_no_findings(checked(SampleGame{}.log(every_game_op, 50, {300'000'000, -400'000'001}))));
}

TEST(Vectors, PassInEveryConventionAndCoverEveryOp) {
    for (const Convention& convention : conventions()) {
        const std::string vectors = diagnose::test_vectors(convention, Stacking::fcc());
        EXPECT_TRUE(has_no_findings(checked(vectors, convention.name))) << convention.name;
        for (const diagnose::OpRow& row : diagnose::ops) {
            const std::string_view op = row.name;
            const bool is_for_planes = op == "pick" || op == "center" || op == "index";
            EXPECT_EQ(vectors.find(fmt::format("\"{}\"", op)) != vectors.npos,
                      !is_for_planes || !convention.has_layer())
                << convention.name << op;
        }
    }
    for (const Stacking& stacking : assorted_stackings()) {
        EXPECT_TRUE(has_no_findings(checked(diagnose::test_vectors(hexscope::convention("site"), stacking),
                                            "site", stacking.word())));
    }
}

} // namespace
} // namespace hexscope::test
