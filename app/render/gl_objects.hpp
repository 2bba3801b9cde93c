#pragma once

#include <hexscope/io/image.hpp>

#include <glad/gl.h>
#include <glm/mat2x2.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>

#include <span>
#include <string_view>

// Owners of OpenGL objects. Each needs the context to be current for as long as it lives.

namespace hexscope::render {

/// RGBA. Unfiltered, it is read by `texelFetch` or shown pixel for pixel.
class Texture {
public:
    explicit Texture(GLenum target, GLint filter = GL_NEAREST);
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    [[nodiscard]] GLuint id() const { return id_; }
    void bind(int unit) const;

    /// The contents are undefined without `texels`.
    void allocate(glm::ivec3 size, const Color* texels = nullptr) const;

    /// Writes a rectangle in one layer; a 2D texture has only layer 0.
    void write(glm::ivec3 corner, glm::ivec2 size, const Color* texels) const;

private:
    GLenum target_;
    GLuint id_ = 0;
};

/// A pair of shaders.
class Program {
public:
    /// The sources have no version line. Throws `std::runtime_error` with the driver's log.
    Program(std::string_view fragment_source, std::string_view vertex_source);

    /// For `draw`, which runs the fragment shader on every pixel of the target.
    explicit Program(std::string_view fragment_source);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const;
    void draw() const;

    // These need `use` first.
    void set(const char* name, int value) const;
    void set(const char* name, double value) const;
    void set(const char* name, glm::ivec2 value) const;
    void set(const char* name, glm::dvec2 value) const;
    void set(const char* name, glm::dvec3 value) const;
    void set(const char* name, glm::dvec4 value) const;
    void set(const char* name, Color value) const;
    void set(const char* name, const glm::dmat2& value) const;
    void set(const char* name, const glm::dmat3& value) const;
    void set(const char* name, std::span<const glm::vec2> values) const;
    void set(const char* name, std::span<const glm::vec3> values) const;

private:
    [[nodiscard]] GLint location(const char* name) const;

    GLuint program_;
    GLuint vertex_array_ = 0;
};

/// The longest side of a 2D texture. OpenGL 3.3 promises 1,024.
int texture_limit();

/// While it lives, drawing is laid over what is there. Colours must be multiplied by their alpha.
class Blending {
public:
    Blending();
    ~Blending();
    Blending(const Blending&) = delete;
    Blending& operator=(const Blending&) = delete;
};

/// Fills whatever drawing goes to.
void clear(Color color);

/// Sends drawing to the window, and clears it.
void begin_window(glm::ivec2 size);

/// What has been drawn to the window since `begin_window`.
io::Image read_window(glm::ivec2 size);

} // namespace hexscope::render
