#include <hexscope/diagnose/vectors.hpp>

#include "answers/judge.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/io/json_writer.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <map>
#include <numbers>

namespace hexscope::diagnose {
namespace {

/// Odd and even rows and columns on both sides of 0, and two of ring 10 and 11 that lie just past a corner.
constexpr std::array<Hex, 14> near_cells{{{0, 0},
                                          {3, -1},
                                          {-1, 2},
                                          {-3, -1},
                                          {2, 3},
                                          {5, -3},
                                          {-4, 0},
                                          {-1, -4},
                                          {4, -2},
                                          {-5, 7},
                                          {1, -5},
                                          {6, 1},
                                          {1, -10},
                                          {10, 1}}};

/// Past what a 32-bit float can count, yet with spiral indexes that a double holds exactly.
constexpr std::array<Hex, 3> far_cells{
    {{20'000'003, -17'000'001}, {-17'000'005, 18'000'007}, {-1'000'003, -9'000'001}}};

/// To a thousandth of a pixel, so that it prints short.
Point tidy(Point pixel) {
    return {std::round(pixel.x * 1000) / 1000 + 0.0, std::round(pixel.y * 1000) / 1000 + 0.0};
}

class VectorWriter {
public:
    VectorWriter(const Convention& convention, const Stacking& stacking)
        : convention_(convention), stacking_(stacking) {
        constexpr std::array<Coord, 7> layers{0, -1, 2, 1, -2, -3, -5};
        for (const Hex cell : near_cells) {
            sites_.push_back(
                in_layer(cell, convention.has_layer() ? layers[sites_.size() % layers.size()] : 0));
        }
        for (const Hex cell : far_cells) {
            sites_.push_back(in_layer(cell, convention.has_layer() ? cell.r / 2 : 0));
        }
    }

    std::string write() {
        distances();
        neighbors_and_rings();
        lines();
        turns();
        conversions();
        if (!convention_.has_layer()) {
            pixels();
            indexes();
        }
        for (const Site middle : {sites_[0], sites_[3], sites_[5]}) {
            paths(middle);
            sight(middle);
        }
        return std::move(text_);
    }

private:
    [[nodiscard]] Question ask(Op op, std::optional<Site> first, std::optional<Site> second = {}) const {
        return {.op = op,
                .convention = &convention_,
                .answer_convention = &convention_,
                .stacking = &stacking_,
                .first = first ? convention_.write(*first) : Coordinates{},
                .second = second ? convention_.write(*second) : Coordinates{},
                .layout = {convention_.orientation()}};
    }

    static Site moved(Site site, Hex step) { return in_layer(site.cell() + step, site.layer); }

    /// `fields` writes the members between `in` and `got`. A question with no answer is left out.
    void add(const Question& question, const std::function<void(json::Writer&)>& fields = {}) {
        const Op op = question.op;
        const Answer answer = solve(question);
        if (answer.is_none()) {
            return;
        }
        json::Writer out;
        const auto write_inputs = [&] {
            op == Op::pick ? out.value(std::array{question.pixel.x, question.pixel.y})
                           : out.value(question.first);
            if (!question.second.empty() && op != Op::rotate) {
                out.value(question.second);
            }
        };
        out.object([&] {
            out.member("op", name(op));
            out.key("in").array(write_inputs);
            if (fields) {
                fields(out);
            }
            if (answer.pixel) {
                out.member("got", std::array{tidy(*answer.pixel).x, tidy(*answer.pixel).y});
            } else if (answer.cells.empty()) {
                out.member("got", *answer.whole);
            } else if (op == Op::rotate || op == Op::convert || op == Op::pick) {
                out.member("got", answer.cells[0]);
            } else {
                out.member("got", answer.cells);
            }
        });
        text_ += out.finish();
    }

    void distances() {
        for (const std::size_t gap : {0, 1, 4}) {
            for (std::size_t i = 0; i < (gap == 0 ? 1 : sites_.size()); ++i) {
                add(ask(Op::distance, sites_[i], sites_[(i + gap) % sites_.size()]));
            }
        }
        // Two steps that each change the layer: where the plane's rule fails in FCC.
        for (const Site over : convention_.has_layer() ? stacking_.neighbors({0, 0, 1}) : Neighbors{}) {
            add(ask(Op::distance, Site{}, over));
        }
    }

    void neighbors_and_rings() {
        for (const Site site : sites_) {
            add(ask(Op::neighbors, site));
        }
        for (Coord i = 0; i < 6; ++i) {
            Question question = ask(Op::ring, sites_[i]);
            question.radius = i % (convention_.has_layer() ? 3 : 4);
            add(question, [&](json::Writer& out) { out.member("radius", question.radius); });
        }
    }

    void lines() {
        constexpr std::array<Hex, 6> steps{{{3, 2}, {-4, -1}, {5, -2}, {-2, 7}, {0, -3}, {4, 3}}};
        for (std::size_t i = 0; i < sites_.size(); ++i) {
            const Hex step = steps[i % steps.size()];
            for (Coord along = 0; along <= length(step); ++along) {
                assert(nearest_on_line({}, step, along).size() == 1);
            }
            add(ask(Op::line, sites_[i], moved(sites_[i], step)));
        }
    }

    void turns() {
        constexpr std::array<Coord, 6> counts{1, -1, 2, 4, -2, 7};
        for (std::size_t i = 1; i < sites_.size(); ++i) {
            // About a pivot in the same layer, every turn lands on a site.
            const Site pivot =
                in_layer(i % 2 == 0 ? Hex{} : near_cells[(i + 2) % near_cells.size()], sites_[i].layer);
            Question question = ask(Op::rotate, sites_[i], pivot);
            question.turn.degrees = 60 * counts[i % counts.size()];
            add(question, [&](json::Writer& out) {
                out.member("about", convention_.write(pivot));
                out.member("turns", question.turn.degrees / 60);
            });
        }
        for (std::size_t i = 0; convention_.has_layer() && stacking_.is_fcc() && i < lattice_axes.size();
             ++i) {
            Question question = ask(Op::rotate, sites_[i + 1], sites_[i]);
            question.turn = {lattice_axes[i], lattice_axes[i].degrees};
            add(question, [&](json::Writer& out) {
                out.member("about", convention_.write(sites_[i]));
                out.member("turns", 1);
                out.member("axis", lattice_axes[i].name);
            });
        }
    }

    /// The plainest convention that differs from this one and can name the same sites.
    [[nodiscard]] const Convention& conversion_partner() const {
        if (convention_.has_layer()) {
            return hexscope::convention(!convention_.needs_fcc && stacking_.is_fcc() ? "fcc" : "site");
        }
        return hexscope::convention(convention_.numbering == Numbering::axial ? "cube" : "axial");
    }

    void conversions() {
        const Convention& other = conversion_partner();
        for (std::size_t i = 0; &other != &convention_ && i < 2 * sites_.size(); ++i) {
            Question question = ask(Op::convert, {});
            (i < sites_.size() ? question.answer_convention : question.convention) = &other;
            question.first = question.convention->write(sites_[i % sites_.size()]);
            add(question, [&](json::Writer& out) {
                out.member("from", question.convention->name);
                out.member("to", question.answer_convention->name);
            });
        }
    }

    void pixels() {
        for (std::size_t i = 0; i < sites_.size(); ++i) {
            const bool is_plain = i % 3 != 2;
            const PixelLayout layout{convention_.orientation(), 24, is_plain ? Point{} : Point{320, 180},
                                     i % 6 == 5};
            const auto fields = [&](json::Writer& out) {
                out.member("size", layout.size);
                if (!is_plain) {
                    out.member("origin", std::array{layout.origin.x, layout.origin.y});
                }
                if (layout.y_up) {
                    out.member("y_up", true);
                }
            };
            Question question = ask(Op::center, sites_[i]);
            question.layout = layout;
            add(question, fields);
            const Point middle = center(sites_[i].cell(), layout);
            question = ask(Op::pick, {});
            question.layout = layout;
            // Toward each corner, and a tenth of the way short of it.
            for (std::size_t corner = i % 2; corner < 6; corner += 2) {
                const double sixths =
                    static_cast<double>(corner) + (layout.orientation == Orientation::pointy ? 0.5 : 0);
                const double angle = sixths * std::numbers::pi / 3;
                question.pixel = tidy({middle.x + 21.6 * std::cos(angle), middle.y + 21.6 * std::sin(angle)});
                add(question, fields);
            }
        }
    }

    void indexes() {
        for (const Layout layout : layouts) {
            for (std::size_t i = 0; i < 7; ++i) {
                Question question = ask(Op::index, sites_[i]);
                question.storage = layout;
                question.radius = 5;
                add(question, [&](json::Writer& out) {
                    out.member("layout", name(layout));
                    out.member("radius", question.radius);
                });
            }
        }
    }

    /// Every cost is a different power of two, so no two paths cost the same.
    void paths(Site middle) {
        std::map<Site, double> costs;
        for (Coord i = 0; i < board_size(2); ++i) {
            costs[moved(middle, from_spiral(i))] =
                std::ldexp(1, static_cast<int>((7 * i + 18 + magnitude(middle.q)) % 19));
        }
        const auto contains = [&](Site site) { return costs.contains(site); };
        const auto cost = [&](Site site) {
            return contains(site) ? std::optional(costs.at(site)) : std::nullopt;
        };
        for (const Hex end : {Hex{0, 2}, Hex{2, -1}}) {
            Question question = ask(Op::path, moved(middle, -end), moved(middle, end));
            question.cost_map = std::make_shared<CostMap>(CostMap{cost, {}, contains});
            add(question, [&](json::Writer& out) {
                out.key("costs").list(costs, [&](const auto& entry) {
                    out.array([&] {
                        out.value(convention_.write(entry.first));
                        out.value(entry.second);
                    });
                });
            });
        }
    }

    /// Within this radius, no line of sight grazes these walls.
    void sight(Site middle) {
        const std::array walls{moved(middle, {2, 0}), moved(middle, {-1, -1}), moved(middle, {-2, 2})};
        Question question = ask(Op::fov, middle);
        question.radius = 4;
        question.cost_map = std::make_shared<CostMap>(
            CostMap{.is_wall = [&](Site site) { return std::count(walls.begin(), walls.end(), site) > 0; }});
        add(question, [&](json::Writer& out) {
            out.member("radius", question.radius);
            out.key("walls").list(walls, [&](Site site) { out.value(convention_.write(site)); });
        });
    }

    const Convention& convention_;
    const Stacking& stacking_;
    std::vector<Site> sites_;
    std::string text_;
};

} // namespace

std::string test_vectors(const Convention& convention, const Stacking& stacking) {
    return VectorWriter(convention, stacking).write();
}

} // namespace hexscope::diagnose
