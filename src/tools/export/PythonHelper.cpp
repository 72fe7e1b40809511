#include "tools/export/PythonHelper.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/programs/Programs.h"
#include "tools/export/Job.h"

#include <nlohmann/json.hpp>

namespace kiln::shipping {

Result<nlohmann::json> askPythonHelper(const std::string& task, const nlohmann::json& request, const Job& job)
{
    const std::filesystem::path file = job.work / "python.json";
    if (const Result<> written =
            writeAtomically(file, request.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
        !written)
        return written.error();
    const Result<ProgramRun> run = runProgram(
        {KILN_PYTHON_PROGRAM, "-I", "-B", dataPath("languages/python/_kiln_export.py").string(), task, file.string()},
        std::chrono::minutes(10), &job.cancelled);
    if (!run)
        return Error{{},
                     concat("a game with Python is exported by " KILN_PYTHON_PROGRAM ", which ", run.error().message)};
    const Result<std::string> answer = readBytes(file);
    if (run->status != 0 || !answer)
        return Error{{}, concat("Python's modules cannot be gathered: ", trim(run->output))};
    return nlohmann::json::parse(*answer, nullptr, false);
}

} // namespace kiln::shipping
