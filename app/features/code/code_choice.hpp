#pragma once

#include "codegen/game_code.hpp"
#include "features/modes.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app::code {

inline constexpr Panel code_panel{"code", &algorithms_mode};

// clang-format off
struct ShowFunction { std::string_view key; };
struct AskToSaveCode { bool is_probe; };
struct SaveCode { std::filesystem::path path; };
// clang-format on

/// The function that the Code panel shows, which is that of the tool last used.
class CodeChoice : public Feature {
public:
    explicit CodeChoice(Workspace& owner);

    [[nodiscard]] std::string_view function() const { return function_; }

    void apply(const ShowFunction& action);
    void apply(const AskToSaveCode& action);
    void apply(const SaveCode& action);
    void update() override;
    void guide(Guidance& guidance) const override;

private:
    [[nodiscard]] codegen::Target target() const;

    std::string_view function_ = "line";
    bool saves_probe_ = false;
};

} // namespace hexscope::app::code
