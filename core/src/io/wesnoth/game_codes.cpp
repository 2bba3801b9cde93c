#include "game_codes.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace hexscope::io::wesnoth {
namespace {

/// The game lists the kinds of ground that a terrain counts as. Here a digit is such a kind's cost, `X` is
/// one that cannot be entered and `b` is the base. The best counts, but after a minus the worst.
struct Movement {
    std::string_view costs;
    std::string_view codes;
};

// Within a letter, the commonest comes first.
constexpr std::array<Movement, 25> movements{{
    {"1", "Gg Gs Gd Gll Gt Rb Re Rd Rr Rrc Rp Rra Irs Ias Icr Icn Iwr Ior Vt Ct Ce Cer Co Ch Cv Cvr Cva Cud "
          "Cf Cfr "
          "Cfa Chr Cd Cdr Cte Ke Ker Ket Ko Kh Kv Kvr Kva Kud Kf Kfr Kfa Khr Kd Kdr Kte"},
    {"2", "Dd Ds Dt Dd^Dc Hh Hhd Ht Uu Uue Ut Tb Tt Ft"},
    {"3", "Ww Wwg Wwt Wst Ss Sm St Ai Aa At Mm Md Mdd Mt"},
    {"X",
     "Qxu Qxe Qxua Ql Qlf Qt Xu Xuc Xue Xuce Xos Xol Xom Xoi Xoc Xoa Xot Xof Xv Xt _s _f _off^_usr Mv Wo Wog "
     "Wot Wdt Rt Mm^Xm Md^Xm Ms^Xm Mdd^Xm"},
    {"1", "Ur Urb Urc"},
    {"2", "Wwr Wwrg Wwrt Wrt"},
    {"13", "Wwf Cea Coa Cha Kea Koa Kha Chw Khw Chs Khs"},
    {"12", "Cm Cme Km Kme"},
    {"-22", "Hd Uh Uhe"},
    {"-32", "Ha"},
    {"-33", "Ms"},
    {"b", "^Efm ^Do ^Gvs ^Es ^Esa ^Em ^Emf ^Edp ^Edpp ^Wm ^Ecf ^Efs ^Eb ^Ebn ^Eff ^Esd ^Ewl ^Ewf ^Edt ^Edb "
          "^Ii ^Cov ^Kov"},
    {"-b2", "^Fp ^Fet ^Feta ^Fetd ^Feth ^Ft ^Ftr ^Ftd ^Ftp ^Fts ^Fds ^Fdf ^Fdw ^Fms ^Fmf ^Fmw ^Tf ^Tfi"},
    {"-b2", "^Dr"},
    {"-b32", "^Fpa ^Fda ^Fma"},
    {"2", "^Uf ^Ufi"},
    {"b1", "^Vh ^Vda ^Vdr ^Vdt ^Vct ^Vo ^Voa ^Vea ^Ve ^Vha ^Vhr ^Vhc ^Vwm ^Vhca ^Vhcr ^Vhh ^Vhha ^Vhhr ^Vht "
           "^Vd ^Vu "
           "^Vud ^Vc ^Vca ^Vl ^Vla ^Vaa ^Vhs"},
    {"b1",
     R"(^Bw| ^Bw/ ^Bw\ ^Bw|r ^Bw/r ^Bw\r ^Bsb| ^Bsb\ ^Bsb/ ^Bh\ ^Bh/ ^Bh| ^Bcx\ ^Bcx/ ^Bcx| ^Bp\ ^Bp/ ^Bp|)"},
    {"2b", R"(^Bs| ^Bs/ ^Bs\)"},
    {"1X", R"(^Br| ^Br/ ^Br\)"},
    {"X", R"(^Pr\ ^Pr/ ^Pr| ^Pw\ ^Pw/ ^Pw|)"},
    {"X", "^Xo ^Qov ^_fme ^_s"},
    {"X", "^Eqf"},
    {"b", R"(^Pr\o ^Pr/o ^Pr|o ^Pw\o ^Pw/o ^Pw|o)"},
    {"b", "^Vm ^Vov"},
}};

/// Of the first code that is this one, or with `by_letter` begins as it does. Empty if there is none.
std::string_view costs_of(std::string_view part, bool by_letter = false) {
    const std::string wanted =
        by_letter ? std::string(part.substr(0, part.starts_with('^') ? 2 : 1)) : std::string(part) + ' ';
    const auto found = std::ranges::find_if(movements, [&](const Movement& movement) {
        return (std::string(" ").append(movement.codes) + ' ').find(' ' + wanted) != std::string::npos;
    });
    return part.empty() || part.find(' ') != part.npos || found == movements.end() ? "" : found->costs;
}

std::string likely_costs_of(std::string_view part, std::string_view fallback) {
    const std::string_view own = costs_of(part);
    const std::string_view similar = own.empty() ? costs_of(part, true) : own;
    return std::string(similar.empty() ? fallback : similar);
}

} // namespace

bool is_game_code(std::string_view code) {
    const std::size_t mark = code.find('^');
    return !costs_of(code).empty() || (mark != code.npos && !costs_of(code.substr(0, mark)).empty() &&
                                       !costs_of(code.substr(mark)).empty());
}

std::optional<double> foot_cost(std::string_view code) {
    const std::size_t mark = std::min(code.find('^'), code.size());
    std::string costs(mark == 0 ? "" : costs_of(code));
    if (costs.empty()) {
        costs = likely_costs_of(code.substr(mark), "b");
        // The base's own signs hold only within it.
        if (const std::size_t base = costs.find('b'); base != costs.npos) {
            costs.replace(base, 1,
                          likely_costs_of(code.substr(0, mark), mark == 0 ? "X" : "1") +
                              (costs[0] == '-' ? '-' : '+'));
        }
    }
    bool takes_worst = costs[0] == '-';
    char cost = takes_worst ? '1' : 'X';
    for (const char c : costs) {
        if (c == '-' || c == '+') {
            takes_worst = c == '-';
        } else {
            cost = takes_worst ? std::max(cost, c) : std::min(cost, c);
        }
    }
    return cost == 'X' ? std::nullopt : std::optional<double>(cost - '0');
}

} // namespace hexscope::io::wesnoth
