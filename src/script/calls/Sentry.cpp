#include "script/calls/Sentry.h"

#include "core/system/Crashes.h"
#include "core/system/System.h"
#include "script/FunctionName.h"

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace kiln::script {
namespace {

constexpr int patientSeconds = 3;

thread_local const Sentry::Blame* blamed = nullptr;

struct Lookout {
    std::mutex mutex;
    const Sentry::Blame* watched = nullptr;
    std::atomic<std::uint64_t> progress = 0;
};

/// It allocates nothing, so a signal's handler may call it.
void accuse(const Sentry::Blame& blame, std::string_view before, std::string_view after)
{
    for (const std::string_view part : std::initializer_list<std::string_view>{
             blame.file, ": ", before, blame.name.module, ".", blame.name.function, after})
        os::writeError(part);
}

/// Never destroyed, and nor is its thread.
Lookout& lookout()
{
    static Lookout& shared = *[] {
        auto* made = new Lookout;
        std::thread([made] {
            std::uint64_t seen = 0;
            for (int stillSeconds = 0;; std::this_thread::sleep_for(std::chrono::seconds(1))) {
                const std::scoped_lock lock(made->mutex);
                const std::uint64_t before = std::exchange(seen, made->progress);
                stillSeconds = made->watched && before == seen ? stillSeconds + 1 : 0;
                if (stillSeconds == patientSeconds)
                    accuse(*made->watched, "the game stands still, because ", " does not return\n");
            }
        }).detach();
        // Java calls exit() on a thread of its own.
        std::atexit([] {
            if (const Sentry::Blame* blame = blamed ? blamed : lookout().watched) {
                accuse(*blame, "the game was ended by a call of exit in ",
                       "; the actuator Game ends it in good order\n");
                std::_Exit(1);
            }
        });
        return made;
    }();
    return shared;
}

bool accuseOfCrash()
{
    // Java and Mono turn faults in their own code into exceptions, so theirs are no crashes.
    const bool isNative =
        blamed && blamed->name.language != LanguageKind::Java && blamed->name.language != LanguageKind::CSharp;
    if (isNative)
        accuse(*blamed, "the game crashed in ", "\n");
    return isNative;
}

} // namespace

Sentry::Blame::Blame(const FunctionName& name, const std::string& file)
    : name(name)
    , file(file)
    , outer(std::exchange(blamed, this))
{
    if (name.language == LanguageKind::Cpp)
        os::giveThreadASpareStack();
}

Sentry::Blame::~Blame()
{
    blamed = outer;
}

Sentry::Watch::Watch(const FunctionName& name, const std::string& file) : Blame(name, file)
{
    const std::scoped_lock lock(lookout().mutex);
    lookout().watched = this;
}

Sentry::Watch::~Watch()
{
    const std::scoped_lock lock(lookout().mutex);
    lookout().watched = outer;
}

void Sentry::noteProgress()
{
    std::atomic<std::uint64_t>& progress = lookout().progress;
    progress.store(progress.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
}

void Sentry::catchCrashes()
{
    static std::once_flag once;
    std::call_once(once, os::catchCrashes, accuseOfCrash);
}

} // namespace kiln::script
