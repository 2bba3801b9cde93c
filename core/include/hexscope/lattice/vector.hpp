#pragma once

#include <cmath>

namespace hexscope {

/// A point or direction in space, in sphere diameters. x and y are those of a pointy-top map (y grows with
/// r); z grows with the layer. Each operator is O(1).
struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr bool operator==(const Vector&, const Vector&) = default;
    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vector operator-(Vector a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vector operator*(Vector a, double k) { return {a.x * k, a.y * k, a.z * k}; }
};

/// The scalar product. O(1).
constexpr double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// The vector product, by the right-hand rule. O(1).
constexpr Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// The Euclidean length. Requires one below 10^154. O(1).
inline double length(Vector a) { return std::sqrt(dot(a, a)); }

/// The same direction, with length 1. Requires a vector that is not zero. O(1).
inline Vector unit(Vector a) { return a * (1 / length(a)); }

} // namespace hexscope
