#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "script/languages/Toolchain.h"

#if __has_include(<jni.h>)

#include "core/system/System.h"
#include "script/calls/Call.h"
#include "script/languages/Languages.h"

#include <jni.h>

#include <cstring>
#include <forward_list>

namespace kiln::script {
namespace {

// Values cross in a direct buffer, laid out as languages/java/kiln/Host.java describes.

KilnValue readPacked(const char*& at, std::forward_list<std::vector<KilnValue>>& lists)
{
    KilnValue value{};
    const auto take = [&at](void* into, std::size_t bytes) { std::memcpy(into, std::exchange(at, at + bytes), bytes); };
    take(&value.type, sizeof value.type);
    take(&value.size, sizeof value.size);
    if (value.type == KILN_TEXT) {
        value.data = std::exchange(at, at + value.size);
    } else if (value.type == KILN_LIST) {
        std::vector<KilnValue>& items = lists.emplace_front(value.size);
        for (KilnValue& item : items)
            item = readPacked(at, lists);
        value.data = items.data();
    } else if (value.type == KILN_FLOAT || value.type == KILN_VECTOR) {
        take(value.numbers, sizeof(double) * (value.type == KILN_FLOAT ? 1 : value.size));
    } else {
        take(&value.whole, sizeof value.whole);
    }
    return value;
}

void writePacked(const KilnValue& value, std::string& bytes)
{
    const auto give = [&bytes](const void* from, std::size_t count) {
        bytes.append(static_cast<const char*>(from), count);
    };
    give(&value.type, sizeof value.type);
    give(&value.size, sizeof value.size);
    if (value.type == KILN_TEXT) {
        give(value.data, value.size);
    } else if (value.type == KILN_LIST) {
        for (const KilnValue& item : std::span(static_cast<const KilnValue*>(value.data), value.size))
            writePacked(item, bytes);
    } else if (value.type == KILN_FLOAT || value.type == KILN_VECTOR) {
        give(value.numbers, sizeof(double) * (value.type == KILN_FLOAT ? 1 : value.size));
    } else {
        give(&value.whole, sizeof value.whole);
    }
}

jbyteArray bytesFor(JNIEnv& java, std::string_view bytes)
{
    jbyteArray array = java.NewByteArray(static_cast<jsize>(bytes.size()));
    if (array)
        java.SetByteArrayRegion(array, 0, static_cast<jsize>(bytes.size()),
                                reinterpret_cast<const jbyte*>(bytes.data()));
    return array;
}

/// The request is a list of the operation and its arguments. The answer is a byte for success, and a value.
jbyteArray invokeFromJava(JNIEnv* java, jclass /*type*/, jlong call, jobject request)
{
    const char* at = static_cast<const char*>(java->GetDirectBufferAddress(request));
    std::forward_list<std::vector<KilnValue>> lists;
    const KilnValue list = readPacked(at, lists);
    const auto* items = static_cast<const KilnValue*>(list.data);
    const std::string operation(static_cast<const char*>(items->data), items->size);
    KilnValue result{};
    std::string answer(1, static_cast<char>(Call::api().invoke(reinterpret_cast<KilnCall*>(call), operation.c_str(),
                                                               items + 1, list.size - 1, &result)));
    writePacked(result, answer);
    return bytesFor(*java, answer);
}

/// A process can have one virtual machine, once. It is never shut down.
JavaVM* startMachine(const std::filesystem::path& home)
{
    static JavaVM* const machine = [&home] {
        const char* file = os::platform == os::Platform::Windows ? "bin/server/jvm.dll"
                           : os::platform == os::Platform::MacOS ? "lib/server/libjvm.dylib"
                                                                 : "lib/server/libjvm.so";
        const Result<void*> library = os::loadLibrary(home / file, os::Symbols::Shared);
        const auto create = reinterpret_cast<decltype(&JNI_CreateJavaVM)>(
            library ? os::findSymbol(*library, "JNI_CreateJavaVM") : nullptr);
        // The game keeps its own answer to Ctrl+C, and its standard output.
        std::array<std::string, 4> texts{"-Xrs", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                                         "-XX:+DisplayVMOutputToStderr"};
        std::array<JavaVMOption, texts.size()> options{};
        std::ranges::transform(texts, options.begin(), [](std::string& text) { return JavaVMOption{text.data()}; });
        JavaVMInitArgs arguments{JNI_VERSION_10, static_cast<jint>(options.size()), options.data(), JNI_FALSE};
        JavaVM* made = nullptr;
        void* unused = nullptr;
        return create && create(&made, &unused, &arguments) == JNI_OK ? made : nullptr;
    }();
    return machine;
}

JNIEnv& environmentOf(JavaVM& machine)
{
    thread_local void* environment = nullptr;
    if (!environment)
        machine.AttachCurrentThreadAsDaemon(&environment, nullptr);
    return *static_cast<JNIEnv*>(environment);
}

using JavaReference = std::shared_ptr<std::remove_pointer_t<jobject>>;

/// Keeps what `make` gives, and frees the other references that it has made. Null after an exception.
JavaReference keepMade(JavaVM& machine, const std::function<jobject(JNIEnv&)>& make)
{
    JNIEnv& java = environmentOf(machine);
    java.PushLocalFrame(32);
    jobject made = make(java);
    const bool failed = java.ExceptionCheck() == JNI_TRUE;
    if (failed)
        java.ExceptionDescribe();
    jobject kept = made && !failed ? java.NewGlobalRef(made) : nullptr;
    java.PopLocalFrame(nullptr);
    return kept ? JavaReference(kept, [&machine](jobject each) { environmentOf(machine).DeleteGlobalRef(each); })
                : nullptr;
}

/// The classes of one build, in a class loader of their own with a copy of Kiln's.
class JavaClasses final : public Toolchain::Library {
public:
    JavaClasses(JavaVM& machine, JavaReference host) : m_machine(&machine), m_host(std::move(host)) {}

    Result<Language::Function> find(const Language::Request& request) override
    {
        auto* type = static_cast<jclass>(m_host.get());
        JavaReference bound = keepMade(*m_machine, [&](JNIEnv& java) {
            return java.CallStaticObjectMethod(type, java.GetStaticMethodID(type, "bind", "([B)Lkiln/Host;"),
                                               bytesFor(java, concat(request.module, '.', request.function)));
        });
        if (!bound)
            return Error{{},
                         concat("it has no class ", request.module, " with 'public static void ", request.function,
                                "(Controller controller)'")};
        jmethodID run = environmentOf(*m_machine).GetMethodID(type, "run", "(JJ)V");
        return Language::Function([machine = m_machine, bound = std::move(bound), run](KilnCall* call) {
            JNIEnv& java = environmentOf(*machine);
            java.CallVoidMethod(bound.get(), run, reinterpret_cast<jlong>(call),
                                static_cast<jlong>(Call::api().owner(call)));
            if (java.ExceptionCheck() == JNI_TRUE)
                java.ExceptionDescribe();
        });
    }

private:
    JavaVM* m_machine;
    JavaReference m_host;
};

/// The path crosses as a URL, which is ASCII.
jobject loadHostClass(JNIEnv& java, const std::string& path)
{
    std::string url = path.starts_with('/') ? "file:" : "file:/";
    for (const unsigned char byte : path)
        url += std::isalnum(byte) != 0 || byte == '/'
                   ? std::string(1, static_cast<char>(byte))
                   : concat('%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]);
    jclass urlType = java.FindClass("java/net/URL");
    jclass loaderType = java.FindClass("java/net/URLClassLoader");
    jobject place = java.NewObject(urlType, java.GetMethodID(urlType, "<init>", "(Ljava/lang/String;)V"),
                                   java.NewStringUTF(url.c_str()));
    jobject loader = java.NewObject(loaderType, java.GetMethodID(loaderType, "<init>", "([Ljava/net/URL;)V"),
                                    java.NewObjectArray(1, urlType, place));
    jobject host = java.CallObjectMethod(
        loader, java.GetMethodID(loaderType, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;"),
        java.NewStringUTF("kiln.Host"));
    std::array<std::string, 2> texts{"exchange", "(JLjava/nio/ByteBuffer;)[B"};
    const JNINativeMethod native{texts[0].data(), texts[1].data(), reinterpret_cast<void*>(invokeFromJava)};
    return java.ExceptionCheck() == JNI_FALSE && java.RegisterNatives(static_cast<jclass>(host), &native, 1) == JNI_OK
               ? host
               : nullptr;
}

/// javac refuses one. The path of the copy ends in that of the file, so messages still name that.
std::filesystem::path withoutByteOrderMark(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    const Result<std::string> bytes = readBytes(file);
    if (!bytes || bytes->empty() || static_cast<unsigned char>(bytes->front()) < 0xef)
        return file;
    const std::filesystem::path copy = folder / ".sources" / file.relative_path();
    std::error_code ignored;
    std::filesystem::create_directories(copy.parent_path(), ignored);
    return writeAtomically(copy, decodeText(*bytes)) ? copy : file;
}

class JavaToolchain final : public Toolchain {
public:
    JavaToolchain(const LanguageHost& host, Path home) : m_data(host.data), m_home(std::move(home)) {}

    Paths inputsOf(const Path& source) const override { return filesIn(source.parent_path(), {".java"}); }
    Paths wrappers() const override { return filesIn(m_data / "java/kiln", {".java"}); }

    /// Annotation processors would be code that runs when a project is only checked.
    Result<StringList> command(const Paths& inputs, const Path& folder) const override
    {
        StringList words{(m_home / concat("bin/javac", os::programEnding)).string(),
                         "-J-XX:TieredStopAtLevel=1",
                         "--release",
                         "17",
                         "-proc:none",
                         "-encoding",
                         "UTF-8",
                         "-cp",
                         folder.string(),
                         "-d",
                         folder.string()};
        for (const Paths& files : {inputs, wrappers()}) {
            for (const Path& file : files)
                words.push_back(withoutByteOrderMark(file, folder).string());
        }
        return words;
    }

    Result<std::shared_ptr<Library>> load(const Path& built) override
    {
        JavaVM* machine = startMachine(m_home);
        if (!machine)
            return Error{{}, concat("the Java virtual machine in ", m_home.string(), " does not start")};
        JavaReference host =
            keepMade(*machine, [&](JNIEnv& java) { return loadHostClass(java, (built / "").generic_string()); });
        if (!host)
            return Error{{}, "it lacks the classes of the package kiln"};
        return std::shared_ptr<Library>(std::make_shared<JavaClasses>(*machine, std::move(host)));
    }

private:
    Path m_data;
    Path m_home;
};

} // namespace

Result<std::unique_ptr<Toolchain>> makeJavaToolchain(const LanguageHost& host)
{
    const Toolchain::Path home = javaHome();
    if (home.empty())
        return Error{{},
                     "a Java module needs a JDK of version 17 or later, in JAVA_HOME or on the PATH; on Debian, "
                     "install default-jdk-headless"};
    return std::unique_ptr<Toolchain>(std::make_unique<JavaToolchain>(host, home));
}

} // namespace kiln::script

#else

kiln::Result<std::unique_ptr<kiln::script::Toolchain>> kiln::script::makeJavaToolchain(const LanguageHost& /*host*/)
{
    return Error{{}, "this Kiln was built without Java; on Debian, install default-jdk-headless and build it again"};
}

#endif
