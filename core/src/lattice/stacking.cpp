#include <hexscope/lattice/stacking.hpp>

#include <hexscope/hex/pixel.hpp>
#include <hexscope/text.hpp>

#include <numbers>

namespace hexscope {
namespace {

Status check_word(const std::string& word) {
    if (word.empty() || word.find_first_not_of("ABC") != std::string::npos) {
        return Error::of(ErrorCode::syntax,
                         "a stacking is fcc, hcp, prism or a word of the letters A, B and C, such as ABCB");
    }
    if (word.size() > Stacking::max_word_length) {
        return Error::of(ErrorCode::too_large,
                         "a stacking word may have at most " + count_of(Stacking::max_word_length, "letter"));
    }
    for (std::size_t i = 1; i < word.size(); ++i) {
        if (word[i] == word[i - 1]) {
            return Error::of(ErrorCode::syntax,
                             std::string(1, word[i]) + " follows itself at letter " + std::to_string(i + 1) +
                                 "; a close-packed layer sits in the hollows of the one below");
        }
    }
    if (word.size() > 1 && word.front() == word.back()) {
        return Error::of(
            ErrorCode::syntax,
            std::string(1, word.front()) +
                " follows itself where the word repeats; the last letter must differ from the first");
    }
    return Success{};
}

std::string shortest_period(const std::string& word) { return word.substr(0, (word + word).find(word, 1)); }

} // namespace

Stacking::Stacking(std::string word) : word_(std::move(word)), forward_leans_{0} {
    for (Coord layer = 0; layer < std::ssize(word_); ++layer) {
        forward_leans_.push_back(forward_leans_.back() + (lean(layer) > 0 ? 1 : 0));
    }
}

Result<Stacking> Stacking::parse(std::string_view text) {
    std::string word = fold_name(text);
    for (const Stacking& named : {fcc(), hcp(), prism()}) {
        if (word == named.name()) {
            return named;
        }
    }
    for (char& letter : word) {
        letter = static_cast<char>(letter >= 'a' && letter <= 'c' ? letter - 'a' + 'A' : '?');
    }
    if (const Status valid = check_word(word); !valid) {
        return valid.error().at("stacking " + quote(text));
    }
    return Stacking(shortest_period(word));
}

std::string Stacking::name() const {
    if (is_fcc()) {
        return "fcc";
    }
    if (word_ == "AB") {
        return "hcp";
    }
    return word_ == "A" ? "prism" : word_;
}

double Stacking::layer_spacing() const { return is_prism() ? 1 : std::numbers::sqrt2 / std::numbers::sqrt3; }

Vector thirds_to_vector(Hex thirds, double z) {
    return {static_cast<double>(2 * thirds.q + thirds.r) / 6,
            static_cast<double>(thirds.r) * (std::numbers::sqrt3 / 6), z};
}

Vector Stacking::offset(Site from, Site to) const {
    return thirds_to_vector(thirds(to) - thirds(from),
                            static_cast<double>(to.layer - from.layer) * layer_spacing());
}

Vector Stacking::position(Site site) const {
    return thirds_to_vector(thirds(site), static_cast<double>(site.layer) * layer_spacing());
}

Neighbors Stacking::neighbors(Site site) const {
    Neighbors result;
    for (const Hex beside : hexscope::neighbors(site.cell())) {
        result.push_back(in_layer(beside, site.layer));
    }
    const Hex here = thirds(site);
    const auto add_layer = [&](Coord layer, Coord toward) {
        for (std::size_t i = 0; i < (is_prism() ? 1 : hollows.size()); ++i) {
            const Hex there = here + hollows[i] * toward;
            result.push_back({floor_div(there.q, 3), floor_div(there.r, 3), layer});
        }
    };
    add_layer(site.layer + 1, lean(site.layer));
    add_layer(site.layer - 1, -lean(site.layer - 1));
    return result;
}

Coord Stacking::forward_leans_below(Coord layer) const {
    const Coord period = std::ssize(word_);
    return floor_div(layer, period) * forward_leans_.back() + forward_leans_[floor_mod(layer, period)];
}

Stacking::Reach Stacking::reach(Coord from_layer, Coord layer) const {
    if (is_prism()) {
        return {0, 0};
    }
    // A step into a hollow changes each cube coordinate by +1 or -2 thirds; a step against the lean, by
    // -1 or +2. Going down mirrors going up.
    const Coord steps = magnitude(layer - from_layer);
    const Coord leans = magnitude(forward_leans_below(layer) - forward_leans_below(from_layer));
    const Coord forward = layer >= from_layer ? leans : steps - leans;
    return {-steps - forward, 2 * steps - forward};
}

Coord Stacking::distance(Site from, Site to) const {
    // Going up and back down never beats a step within a layer, so only the shortfall costs extra.
    const auto [low, high] = reach(from.layer, to.layer);
    const Hex apart = thirds(to) - thirds(from);
    const auto [least, most] = std::minmax({apart.q, apart.r, apart.s()});
    return magnitude(to.layer - from.layer) + std::max({Coord{0}, most - high, low - least}) / 3;
}

Site Stacking::nearest_site(Vector point, Site origin) const {
    const Coord below = origin.layer + static_cast<Coord>(std::floor(point.z / layer_spacing()));
    const auto nearest_in = [&](Coord layer) {
        const Vector start = offset(origin, in_layer(origin.cell(), layer));
        const PixelLayout layout{Orientation::pointy, std::numbers::inv_sqrt3, {start.x, start.y}};
        return in_layer(origin.cell() + nearest_cell({point.x, point.y}, layout), layer);
    };
    const Site lower = nearest_in(below);
    const Site upper = nearest_in(below + 1);
    const double slack = 1e-15 * (1 + length(point));
    const bool lower_is_nearer =
        length(offset(origin, lower) - point) + slack < length(offset(origin, upper) - point);
    return lower_is_nearer ? lower : upper;
}

} // namespace hexscope
