#include "render/gl_objects.hpp"

#include <glm/common.hpp>

#include <stdexcept>

namespace hexscope::app::render {
namespace {

constexpr std::string_view shader_precisions = R"(
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp sampler3D;
precision highp sampler2DArray;
#endif
)";

void attach_shader(GLuint program, GLenum stage, std::string_view body) {
    const std::string source = shader_version + std::string(shader_precisions) + std::string(body);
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

Texture::Texture(GLenum target, GLint filter, TexelFormat format) : target_(target), format_(format) {
    bind(0);
    glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, filter);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target_, id());
}

void Texture::allocate(glm::ivec3 size, const void* texels) const {
    bind(0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    const auto [stored, channels, type] = format_;
    if (target_ == GL_TEXTURE_2D) {
        glTexImage2D(target_, 0, stored, size.x, size.y, 0, channels, type, texels);
    } else {
        glTexImage3D(target_, 0, stored, size.x, size.y, size.z, 0, channels, type, texels);
    }
}

void Texture::write(const ByteGrid& grid, GridRegion region) const {
    bind(0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, grid.size.x);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, grid.size.y);
    const glm::ivec3 size = region.size();
    glTexSubImage3D(target_, 0, region.low.x, region.low.y, region.low.z, size.x, size.y, size.z, GL_RED,
                    GL_UNSIGNED_BYTE, &grid[region.low]);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 0);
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

void Target::resize(glm::ivec2 size) {
    if (std::exchange(size_, size) == size) {
        return;
    }
    textures_.clear();
    pieces_.clear();
    const int side = texture_limit();
    const glm::dvec2 whole(size);
    for (glm::ivec2 low(0); low.y < size.y; low.y += side) {
        for (low.x = 0; low.x < size.x; low.x += side) {
            const glm::ivec2 high = glm::min(low + side, size);
            const Texture& texture = textures_.emplace_back(GL_TEXTURE_2D);
            texture.allocate({high - low, 1});
            pieces_.push_back({texture.id(), glm::dvec2(low) / whole, glm::dvec2(high) / whole});
        }
    }
}

void Target::draw(glm::ivec2 size, const std::function<void(glm::dvec2)>& paint) {
    resize(size);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    for (const ViewPiece& piece : pieces_) {
        const glm::ivec2 low = glm::round(piece.low * glm::dvec2(size));
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, piece.texture, 0);
        glViewport(-low.x, -low.y, size.x, size.y);
        paint(glm::dvec2(size) / 2.0 - glm::dvec2(low));
    }
}

Program::Program(std::string_view fragment, std::string_view vertex) {
    attach_shader(program_, GL_VERTEX_SHADER, vertex);
    attach_shader(program_, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the graphics driver could not link a shader: ") + log.data());
    }
}

void Program::use() const {
    glUseProgram(program_);
    glBindVertexArray(vertex_array_.id());
}

int texture_limit() {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    return std::max(limit, 1024); // A lost context says 0.
}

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

} // namespace hexscope::app::render
