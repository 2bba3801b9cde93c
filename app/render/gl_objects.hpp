#pragma once

#include "drawing/views/frames.hpp"
#include "drawing/views/occupancy.hpp"

#include <hexscope/io/image.hpp>

#include <glad/gl.h>
#include <glm/gtc/type_ptr.hpp>

#include <deque>

// The files in shaders/, embedded by the build.
namespace hexscope::embedded {
std::string_view cover_vert();
std::string_view plane_frag();
std::string_view sprite_vert();
std::string_view sprite_frag();
std::string_view lattice_space_glsl();
std::string_view lattice_walk_glsl();
std::string_view lattice_bodies_glsl();
std::string_view lattice_fill_glsl();
std::string_view lattice_cues_glsl();
std::string_view lattice_trace_frag();
std::string_view lattice_surface_glsl();
std::string_view lattice_point_vert();
std::string_view lattice_point_frag();
std::string_view lattice_light_frag();
std::string_view lattice_finish_frag();
} // namespace hexscope::embedded

// Owners of OpenGL objects. Each needs the context to be current for as long as it lives.

namespace hexscope::app::render {

#ifdef GL_ES_VERSION_3_0
inline constexpr const char* shader_version = "#version 300 es";
#else
inline constexpr const char* shader_version = "#version 330 core";
#endif

/// A texture, a buffer, a vertex array or a framebuffer, by its `glGen…` and `glDelete…` functions.
class GlObject {
public:
    GlObject(PFNGLGENBUFFERSPROC make, PFNGLDELETEBUFFERSPROC destroy) : destroy_(destroy) { make(1, &id_); }
    ~GlObject() { destroy_(1, &id_); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;

    [[nodiscard]] GLuint id() const { return id_; }

private:
    PFNGLDELETEBUFFERSPROC destroy_;
    GLuint id_ = 0;
};

struct TexelFormat {
    GLint stored;
    GLenum channels;
    GLenum type;
};

inline constexpr TexelFormat color_texels{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr TexelFormat byte_texels{GL_R8, GL_RED, GL_UNSIGNED_BYTE};
inline constexpr TexelFormat word_texels{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT};

/// Unfiltered, it is read by `texelFetch` or shown pixel for pixel.
class Texture {
public:
    explicit Texture(GLenum target, GLint filter = GL_NEAREST, TexelFormat format = color_texels);

    [[nodiscard]] GLuint id() const { return texture_.id(); }
    void bind(int unit) const;

    /// The contents are undefined without `texels`.
    void allocate(glm::ivec3 size, const void* texels = nullptr) const;

    /// Writes a rectangle in one layer; a 2D texture has only layer 0.
    void write(glm::ivec3 corner, glm::ivec2 size, const Color* texels) const;

    /// Writes part of a grid to the same place in a 3D texture of bytes.
    void write(const ByteGrid& grid, GridRegion region) const;

private:
    GLenum target_;
    TexelFormat format_;
    GlObject texture_{glGenTextures, glDeleteTextures};
};

/// A picture to draw into, in as many textures as its size needs.
class Target {
public:
    [[nodiscard]] const std::vector<ViewPiece>& pieces() const { return pieces_; }

    /// Runs `paint` once for each piece. It gets the `gl_FragCoord` of the whole picture's middle.
    void draw(glm::ivec2 size, const std::function<void(glm::dvec2)>& paint);

    /// `draw` does this too.
    void resize(glm::ivec2 size);

private:
    GlObject framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
    glm::ivec2 size_{0, 0};
    std::deque<Texture> textures_;
    std::vector<ViewPiece> pieces_;
};

/// A pair of shaders, and the vertex array that feeds them.
class Program {
public:
    /// The sources have no version line. Throws `std::runtime_error` with the driver's log.
    explicit Program(std::string_view fragment, std::string_view vertex = embedded::cover_vert());
    ~Program() { glDeleteProgram(program_); }

    void use() const;

    // These need `use` first.
    void set(const char* name, int value) const { glUniform1i(find(name), value); }
    void set(const char* name, double value) const { glUniform1f(find(name), static_cast<float>(value)); }
    void set(const char* name, glm::ivec2 value) const { glUniform2i(find(name), value.x, value.y); }
    void set(const char* name, glm::dvec2 value) const {
        glUniform2fv(find(name), 1, glm::value_ptr(glm::vec2(value)));
    }
    void set(const char* name, glm::dvec3 value) const {
        glUniform3fv(find(name), 1, glm::value_ptr(glm::vec3(value)));
    }
    void set(const char* name, glm::dvec4 value) const {
        glUniform4fv(find(name), 1, glm::value_ptr(glm::vec4(value)));
    }
    void set(const char* name, Color value) const {
        set(name, glm::dvec3(value.red, value.green, value.blue) / 255.0);
    }
    void set(const char* name, const glm::dmat2& value) const {
        glUniformMatrix2fv(find(name), 1, GL_FALSE, glm::value_ptr(glm::mat2(value)));
    }
    void set(const char* name, const glm::dmat3& value) const {
        glUniformMatrix3fv(find(name), 1, GL_FALSE, glm::value_ptr(glm::mat3(value)));
    }
    void set(const char* name, std::span<const glm::vec2> values) const {
        glUniform2fv(find(name), static_cast<GLsizei>(values.size()), glm::value_ptr(values.front()));
    }
    void set(const char* name, std::span<const glm::vec3> values) const {
        glUniform3fv(find(name), static_cast<GLsizei>(values.size()), glm::value_ptr(values.front()));
    }

private:
    [[nodiscard]] GLint find(const char* name) const { return glGetUniformLocation(program_, name); }

    GLuint program_ = glCreateProgram();
    GlObject vertex_array_{glGenVertexArrays, glDeleteVertexArrays};
};

/// With the default vertex shader, runs the program in use on every pixel of the target.
inline void cover_target() { glDrawArrays(GL_TRIANGLES, 0, 3); }

/// The longest side of a 2D texture. OpenGL 3.3 promises 1,024.
int texture_limit();

/// Fills whatever drawing goes to.
void clear(Color color);

/// Sends drawing to the window, and clears it.
void begin_window(glm::ivec2 size);

/// What has been drawn to the window since `begin_window`.
io::Image read_window(glm::ivec2 size);

} // namespace hexscope::app::render
