#include "render/gl_objects.hpp"

#include "render/shaders.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <stdexcept>

namespace hexscope::render {
namespace {

void attach_shader(GLuint program, GLenum stage, std::string_view body) {
    const std::string source = "#version 330 core\n" + std::string(body);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_FALSE) {
        throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
    }
}

} // namespace

Texture::Texture(GLenum target, GLint filter) : target_(target) {
    glGenTextures(1, &id_);
    bind(0);
    glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, filter);
}

Texture::~Texture() { glDeleteTextures(1, &id_); }

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target_, id_);
}

void Texture::allocate(glm::ivec3 size, const Color* texels) const {
    bind(0);
    if (target_ == GL_TEXTURE_2D) {
        glTexImage2D(target_, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    } else {
        glTexImage3D(target_, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }
}

void Texture::write(glm::ivec3 corner, glm::ivec2 size, const Color* texels) const {
    bind(0);
    if (target_ == GL_TEXTURE_2D) {
        glTexSubImage2D(target_, 0, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    } else {
        glTexSubImage3D(target_, 0, corner.x, corner.y, corner.z, size.x, size.y, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, texels);
    }
}

Program::Program(std::string_view fragment_source) : Program(fragment_source, embedded::cover_vert()) {}

Program::Program(std::string_view fragment_source, std::string_view vertex_source)
    : program_(glCreateProgram()) {
    attach_shader(program_, GL_VERTEX_SHADER, vertex_source);
    attach_shader(program_, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the graphics driver could not link a shader: ") + log.data());
    }
    glGenVertexArrays(1, &vertex_array_);
}

Program::~Program() {
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteProgram(program_);
}

void Program::use() const { glUseProgram(program_); }

void Program::draw() const {
    glBindVertexArray(vertex_array_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

GLint Program::location(const char* name) const { return glGetUniformLocation(program_, name); }

void Program::set(const char* name, int value) const { glUniform1i(location(name), value); }

void Program::set(const char* name, double value) const {
    glUniform1f(location(name), static_cast<float>(value));
}

void Program::set(const char* name, glm::ivec2 value) const { glUniform2i(location(name), value.x, value.y); }

void Program::set(const char* name, glm::dvec2 value) const {
    glUniform2fv(location(name), 1, glm::value_ptr(glm::vec2(value)));
}

void Program::set(const char* name, glm::dvec3 value) const {
    glUniform3fv(location(name), 1, glm::value_ptr(glm::vec3(value)));
}

void Program::set(const char* name, glm::dvec4 value) const {
    glUniform4fv(location(name), 1, glm::value_ptr(glm::vec4(value)));
}

void Program::set(const char* name, Color value) const {
    set(name, glm::dvec3(value.red, value.green, value.blue) / 255.0);
}

void Program::set(const char* name, const glm::dmat2& value) const {
    glUniformMatrix2fv(location(name), 1, GL_FALSE, glm::value_ptr(glm::mat2(value)));
}

void Program::set(const char* name, const glm::dmat3& value) const {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, glm::value_ptr(glm::mat3(value)));
}

void Program::set(const char* name, std::span<const glm::vec2> values) const {
    glUniform2fv(location(name), static_cast<GLsizei>(values.size()), glm::value_ptr(values.front()));
}

void Program::set(const char* name, std::span<const glm::vec3> values) const {
    glUniform3fv(location(name), static_cast<GLsizei>(values.size()), glm::value_ptr(values.front()));
}

int texture_limit() {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    return limit;
}

Blending::Blending() {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Blending::~Blending() { glDisable(GL_BLEND); }

void clear(Color color) {
    const glm::vec3 parts = glm::vec3(color.red, color.green, color.blue) / 255.0F;
    glClearColor(parts.r, parts.g, parts.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void begin_window(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, size.x, size.y);
    clear(rgb(0));
}

io::Image read_window(glm::ivec2 size) {
    io::Image image{size.x, size.y, std::vector<Color>(static_cast<std::size_t>(size.x) * size.y)};
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](std::ptrdiff_t y) { return image.pixels.begin() + y * size.x; };
    for (int y = 0; y < size.y / 2; ++y) {
        std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    }
    for (Color& pixel : image.pixels) {
        pixel.alpha = 255;
    }
    return image;
}

} // namespace hexscope::render
