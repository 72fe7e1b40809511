#include "core/programs/Programs.h"

#include "core/base/Text.h"
#include "core/programs/ProgramDeadline.h"
#include "core/system/ApiWindows.h"

#include <array>

namespace kiln {
namespace {

/// So that the messages of GNU's programs can be read.
std::wstring environmentWithPlainLocale()
{
    constexpr std::wstring_view name = L"LC_ALL=";
    std::wstring block;
    wchar_t* const own = GetEnvironmentStringsW();
    for (std::wstring_view each = own; !each.empty(); each = each.data() + each.size() + 1) {
        if (!each.starts_with(name))
            block.append(each).push_back(L'\0');
    }
    FreeEnvironmentStringsW(own);
    return block.append(name).append(L"C.UTF-8").append(2, L'\0');
}

std::string readUntilClosed(HANDLE input, const ProgramDeadline& deadline)
{
    std::string text;
    std::array<char, 4096> buffer{};
    // A read of an unnamed pipe cannot time out, so only what has arrived is read.
    for (DWORD count = 0; !deadline.hasPassed() && PeekNamedPipe(input, nullptr, 0, nullptr, &count, nullptr);) {
        if (count == 0)
            Sleep(5);
        else if (ReadFile(input, buffer.data(), buffer.size(), &count, nullptr) && text.size() < ProgramRun::mostKept)
            text.append(buffer.data(), count);
    }
    std::erase(text, '\r');
    return text;
}

} // namespace

std::filesystem::path findProgram(const std::string& name)
{
    // Batch files do not count, since a shell would read their arguments.
    const std::string file = lowerCase(name).ends_with(".exe") ? name : name + ".exe";
    const wchar_t* given = _wgetenv(L"PATH");
    std::string folders = os::narrow(given ? given : L"");
    std::erase(folders, '"');
    for (const std::string_view folder : split(folders, ';')) {
        std::error_code ignored;
        if (auto program = std::filesystem::path(folder) / file;
            program.is_absolute() && std::filesystem::is_regular_file(program, ignored))
            return program;
    }
    return {};
}

Result<ProgramRun> runProgram(StringList words, std::chrono::seconds patience, const std::atomic<bool>* cancelled)
{
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    if (!CreatePipe(&readEnd, &writeEnd, nullptr, 1 << 16))
        return Error{{}, "could not be started: " + os::describeFault(GetLastError())};
    const os::OwnedHandle pipe = os::own(readEnd);
    const Result<os::OwnedHandle> child = os::startProcess({std::move(words), os::openNullDevice().get(), writeEnd,
                                                            writeEnd, CREATE_NO_WINDOW, environmentWithPlainLocale()});
    CloseHandle(writeEnd);
    if (!child)
        return Error{{}, "could not be started: " + child.error().message};

    const ProgramDeadline deadline(patience, cancelled);
    std::string output = readUntilClosed(pipe.get(), deadline);
    while (WaitForSingleObject(child->get(), 10) == WAIT_TIMEOUT) {
        if (deadline.hasPassed()) {
            TerminateProcess(child->get(), 1);
            WaitForSingleObject(child->get(), INFINITE);
            return deadline.error();
        }
    }
    DWORD status = 0;
    GetExitCodeProcess(child->get(), &status);
    if (std::string crash = os::describeCrash(status); !crash.empty())
        return Error{{}, std::move(crash)};
    return ProgramRun{static_cast<int>(status), std::move(output)};
}

} // namespace kiln
