#include <hexscope/hex.hpp>
#include <hexscope/lattice.hpp>

#include <iostream>

int main() {
    std::cout << hexscope::distance(hexscope::Hex{0, 0}, {3, -1}) << ' '
              << hexscope::Stacking::hcp().distance({0, 0, 0}, {2, -3, 4}) << '\n';
}
