#pragma once

#include "workspace/workspace.hpp"

namespace hexscope::app::help {

inline constexpr std::string_view manual_modal = "Manual";
inline constexpr std::string_view about_modal = "About";

/// A way in that the welcome offers.
struct Doorway {
    const char* label;
    const char* summary;
    const char* advice; ///< What to try there; may be empty.
    void (*open)(Workspace&);
};

std::span<const Doorway> doorways();

/// Such as "0.1.0".
std::string_view version();

// clang-format off
struct ShowWelcome { bool shows; };
struct WelcomeAtStart { bool is_on; };
struct EnterBy { const Doorway* doorway; };
// clang-format on

/// The card over the sample map, which goes as soon as the user turns to anything else.
class Welcome : public Feature {
public:
    explicit Welcome(Workspace& owner);

    [[nodiscard]] bool is_shown() const { return shown_over_ != nullptr; }
    [[nodiscard]] bool comes_at_start() const { return comes_at_start_; }

    void apply(const ShowWelcome& action);
    void apply(const WelcomeAtStart& action);
    void apply(const EnterBy& action);

    void started(bool is_bare) override { apply(ShowWelcome{is_bare && comes_at_start_}); }
    void map_opened() override { shown_over_ = nullptr; }
    void update() override;
    void guide(Guidance& guidance) const override;
    bool click(const ClickAt& click, const Hover& under) override;
    bool back_out() override { return std::exchange(shown_over_, nullptr) != nullptr; }

private:
    const Panel* shown_over_ = nullptr;
    const Mode* advised_in_ = nullptr; ///< The advice goes when the mode does.
    bool comes_at_start_;
};

} // namespace hexscope::app::help
