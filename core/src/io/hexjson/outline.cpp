#include "outline.hpp"

#include <hexscope/io/json_reader.hpp>
#include <hexscope/progress.hpp>

namespace hexscope::io::hexjson {
namespace {

constexpr std::size_t most_other_members = 20;

class Outliner : public json::Listener {
public:
    bool scalar(json::Kind kind, std::string_view text, std::size_t offset) override {
        add_value(kind, text, offset);
        return true;
    }
    bool key(std::string_view name, std::size_t /*offset*/) override {
        if (depth_ <= 2) {
            (depth_ == 1 ? member_ : id_) = name;
        }
        return true;
    }
    bool open(json::Kind kind, std::size_t offset) override {
        add_value(kind, {}, offset);
        ++depth_;
        return true;
    }
    bool close(std::size_t /*end*/) override {
        --depth_;
        return true;
    }

    Outline outline;
    bool has_hexes = false;
    std::size_t hexes_offset = 0;

private:
    void add_value(json::Kind kind, std::string_view text, std::size_t offset) {
        if (depth_ == 2 && has_hexes && member_ == "hexes") {
            checkpoint(10);
            outline.hexes.push_back({id_, offset});
        } else if (depth_ == 1 && member_ == "hexes") {
            outline.hexes.clear();
            has_hexes = kind == json::Kind::object;
            hexes_offset = offset;
        } else if (depth_ == 1 && member_ == "layout") {
            outline.layout = {std::string(text), offset};
        } else if (depth_ == 1) {
            if (outline.other_members.size() < most_other_members) {
                outline.other_members.push_back(member_);
            }
            outline.boundaries = member_ == "boundaries" ? offset : outline.boundaries;
        }
    }

    int depth_ = 0;
    std::string member_;
    std::string id_;
};

} // namespace

Result<Outline> outline_of(std::string_view text) {
    Outliner outliner;
    const json::Parsed parsed = json::parse(text, outliner);
    HEXSCOPE_CHECK(parsed.fault ? parsed.fault->in(text) : json::check_end(text, parsed));
    if (!outliner.has_hexes) {
        return json::SyntaxError{outliner.hexes_offset,
                                 "not HexJSON: it needs \"hexes\", an object with a member for each id",
                                 ErrorCode::unsupported}
            .in(text);
    }
    return std::move(outliner.outline);
}

} // namespace hexscope::io::hexjson
