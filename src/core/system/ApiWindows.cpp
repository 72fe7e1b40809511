#include "core/system/ApiWindows.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>

namespace kiln::os {
namespace {

/// A program gets one line, which its C library splits. There, backslashes are special only before a quotation mark.
std::wstring quoteWord(const std::wstring& word)
{
    if (!word.empty() && word.find_first_of(L" \t\n\v\"*?") == std::wstring::npos)
        return word;
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t each : word) {
        if (each == L'"')
            text.append(backslashes + 1, L'\\');
        backslashes = each == L'\\' ? backslashes + 1 : 0;
        text += each;
    }
    return text.append(backslashes, L'\\') + L'"';
}

OwnedHandle inheritableCopy(HANDLE handle)
{
    HANDLE copy = nullptr;
    if (handle && handle != INVALID_HANDLE_VALUE)
        DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return own(copy);
}

} // namespace

std::wstring widen(std::string_view utf8)
{
    std::wstring text(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    text.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size));
    return text;
}

std::string narrow(std::wstring_view utf16)
{
    std::string text(utf16.size() * 3, '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), static_cast<int>(utf16.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

std::string describeFault(DWORD fault)
{
    std::array<wchar_t, 512> words{};
    const DWORD size = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, fault, 0,
                                      words.data(), words.size(), nullptr);
    std::string text = narrow({words.data(), size});
    text.erase(text.find_last_not_of(". \r\n") + 1);
    return text.empty() ? "error " + std::to_string(fault) : text;
}

bool writeAll(HANDLE file, std::string_view bytes)
{
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (!WriteFile(file, bytes.data(), std::min<std::size_t>(bytes.size(), 1 << 24), &written, nullptr))
            return false;
    }
    return true;
}

OwnedHandle openNullDevice()
{
    return own(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, shareAll, nullptr, OPEN_EXISTING, 0, nullptr));
}

Result<OwnedHandle> startProcess(ProcessStart start)
{
    std::filesystem::path program = widen(start.words.front());
    if (!program.has_extension())
        program += L".exe";
    std::wstring line = L'"' + program.make_preferred().native() + L'"';
    for (std::size_t index = 1; index < start.words.size(); ++index)
        line += L' ' + quoteWord(widen(start.words[index]));

    const std::array streams{inheritableCopy(start.input), inheritableCopy(start.output),
                             inheritableCopy(start.errors)};
    std::vector<HANDLE> inherited;
    for (const OwnedHandle& stream : streams) {
        if (stream)
            inherited.push_back(stream.get());
    }

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = inherited.empty() ? 0 : STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0].get();
    startup.StartupInfo.hStdOutput = streams[1].get();
    startup.StartupInfo.hStdError = streams[2].get();
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    if (!inherited.empty()) {
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(),
                                  inherited.size() * sizeof(HANDLE), nullptr, nullptr);
    }

    PROCESS_INFORMATION started{};
    const BOOL hasStarted = CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, !inherited.empty(),
                                           start.flags | EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT,
                                           start.environment.empty() ? nullptr : start.environment.data(), nullptr,
                                           &startup.StartupInfo, &started);
    const DWORD fault = GetLastError();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (!hasStarted)
        return Error{{}, describeFault(fault)};
    CloseHandle(started.hThread);
    return own(started.hProcess);
}

std::string describeCrash(DWORD status)
{
    // A process that an exception ends has its code as the status. Those of errors begin with 0xC.
    if (status >> 28 != 0xC)
        return {};
    if (status == EXCEPTION_ACCESS_VIOLATION)
        return "crashed (Access violation)";
    if (status == EXCEPTION_STACK_OVERFLOW)
        return "crashed (Stack overflow)";
    std::array<char, 8> digits{};
    std::to_chars(digits.data(), digits.data() + digits.size(), status, 16);
    return "crashed (exception 0x" + std::string(digits.data(), digits.size()) + ')';
}

} // namespace kiln::os
