#include "platform/desktop/system/shell.hpp"
#include "platform/platform.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <windows.h>

#include <commdlg.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <array>
#include <cstdio>
#include <iostream>
#include <span>

namespace hexscope::app {
namespace {

std::wstring wide(std::string_view text) { return io::to_path(text).wstring(); }

std::string narrow(const wchar_t* text) {
    std::string bytes(WideCharToMultiByte(CP_UTF8, 0, text, -1, nullptr, 0, nullptr, nullptr), '\0');
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr);
    bytes.pop_back();
    return bytes;
}

/// Pairs of a label and its patterns. A file to write has one kind, and the first is the name's own.
std::wstring kinds_of_file(const FileQuestion& question) {
    const auto pattern = [](const std::string& extension) { return '*' + extension; };
    std::vector<std::string> kinds{"Files that suit", join(question.extensions, ";", pattern), "All files",
                                   "*"};
    if (!question.name.empty()) {
        kinds.clear();
        for (const std::string& extension : question.extensions) {
            kinds.insert(question.name.ends_with(extension) ? kinds.begin() : kinds.end(), 2,
                         pattern(extension));
        }
    }
    std::wstring list;
    for (const std::string& kind : kinds) {
        list += wide(kind) + L'\0';
    }
    return list;
}

std::optional<std::filesystem::path> ask_windows(const FileQuestion& question) {
    constexpr DWORD longest_path = 32'768;
    const bool writes = !question.name.empty();
    const std::wstring kinds = kinds_of_file(question);
    const std::wstring heading = wide(question.heading);
    const std::wstring folder = std::filesystem::path(question.folder).make_preferred().wstring();
    // The dialog does not open on a name that Windows forbids. It adds the chosen kind's extension itself.
    std::wstring path = io::to_path(question.name).stem().wstring();
    std::erase_if(path, [](wchar_t c) {
        return std::wstring_view(LR"(\/:*?"<>|)").find(c) != std::wstring_view::npos;
    });
    path.resize(longest_path);
    const std::wstring extension = writes ? kinds.substr(2, kinds.find(L'\0') - 2) : L"";

    OPENFILENAMEW dialog{};
    dialog.lStructSize = sizeof(dialog);
    dialog.hwndOwner = GetActiveWindow();
    dialog.lpstrFilter = kinds.c_str();
    dialog.lpstrFile = path.data();
    dialog.nMaxFile = longest_path;
    dialog.lpstrInitialDir = folder.c_str();
    dialog.lpstrTitle = heading.c_str();
    dialog.lpstrDefExt = writes ? extension.c_str() : nullptr;
    dialog.Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                   (writes ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST);
    const bool is_chosen = (writes ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) != FALSE;
    path.resize(path.find(L'\0'));
    return is_chosen ? std::optional<std::filesystem::path>(path) : std::nullopt;
}

/// The console outlives the program, so it gets its code page back.
struct Utf8Console {
    UINT before = GetConsoleOutputCP();

    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() {
        std::cout.flush();
        SetConsoleOutputCP(before);
    }
};

} // namespace

std::vector<std::string> begin_program(int count, char** /*arguments*/) {
    static const Utf8Console console;
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        // Someone typing at a console ends the input with Ctrl+Z, which only text mode knows.
        if (stream != stdin || _isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> texts;
    for (const wchar_t* word : std::span(words + 1, words + count)) {
        texts.push_back(narrow(word));
    }
    LocalFree(static_cast<void*>(words));
    return texts;
}

bool leave_own_console() {
    std::array<DWORD, 2> users{};
    if (GetConsoleProcessList(users.data(), static_cast<DWORD>(users.size())) == 1) {
        FreeConsole();
    }
    const DWORD output = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
    return GetConsoleCP() == 0 && output != FILE_TYPE_PIPE && output != FILE_TYPE_DISK;
}

void show_message_box(const std::string& text) {
    MessageBoxW(nullptr, wide(text).c_str(), L"Hexscope", MB_ICONERROR);
}

FileDialog system_file_dialog() { return ask_windows; }

} // namespace hexscope::app
