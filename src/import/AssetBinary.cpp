#include "import/AssetBinary.h"

#include "core/base/Text.h"
#include "import/AssetValidation.h"

#include <bit>
#include <cstring>
#include <span>
#include <typeindex>
#include <unordered_map>

namespace kiln {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they lie in memory");

constexpr std::uint32_t tag = 0x4E4C494B; // "KILN"
/// Raise it with any change to fields().
constexpr std::uint32_t version = 4;

/// Numbers, vectors and matrices: types that have no padding and no invalid bit pattern.
template <class T>
concept Plain = (std::is_arithmetic_v<T> && !std::same_as<T, bool>) || requires { typename T::length_type; };

/// The fields of each type in order, for both directions. `T` is const when writing.
template <class Archive, class T> void fields(Archive& archive, T& x)
{
    using Type = std::remove_const_t<T>;
    if constexpr (std::same_as<Type, Image>)
        archive(x.width, x.height, x.pixels, x.radiance);
    else if constexpr (std::same_as<Type, Texture>)
        archive(x.image, x.wrapU, x.wrapV, x.smooth, x.uvSet, x.uvTransform);
    else if constexpr (std::same_as<Type, Surface>)
        archive(x.shading, x.baseColor, x.metallic, x.roughness, x.specular, x.shininess, x.emission, x.alphaMode,
                x.alphaCutoff, x.doubleSided, x.normalStrength, x.occlusionStrength);
    else if constexpr (std::same_as<Type, MaterialData>)
        archive(x.surface, x.textures, x.name);
    else if constexpr (std::same_as<Type, MorphTarget>)
        archive(x.positions, x.normals);
    else if constexpr (std::same_as<Type, MeshLevel>)
        archive(x.indices, x.error);
    else if constexpr (std::same_as<Type, MeshData>)
        archive(x.topology, x.indices, x.positions, x.normals, x.tangents, x.uvs, x.colors, x.joints, x.weights,
                x.morphTargets, x.bounds.min, x.bounds.max, x.levels);
    else if constexpr (std::same_as<Type, ModelPart>)
        archive(x.mesh, x.material);
    else if constexpr (std::same_as<Type, ModelNode>)
        archive(x.name, x.parent, x.transform.position, x.transform.rotation, x.transform.scale, x.parts, x.skin,
                x.morphWeights);
    else if constexpr (std::same_as<Type, Skin>)
        archive(x.joints, x.inverseBind);
    else if constexpr (std::same_as<Type, AnimationChannel>)
        archive(x.node, x.target, x.interpolation, x.times, x.values);
    else if constexpr (std::same_as<Type, AnimationClip>)
        archive(x.name, x.duration, x.channels);
    else if constexpr (std::same_as<Type, Error>)
        archive(x.location.file, x.location.line, x.message);
    else
        archive(x.model.nodes, x.model.skins, x.model.clips, x.warnings, x.dependencies);
}

std::size_t bytesPerRow(const Image& image)
{
    return static_cast<std::size_t>(std::max(image.width, 1)) * 4;
}

class Writer {
public:
    explicit Writer(PixelRows rows) : m_rows(rows) {}

    template <class... Values> void operator()(const Values&... values) { (write(values), ...); }

    std::string take() { return std::move(m_bytes); }

private:
    template <class T> void write(const T& value)
    {
        if constexpr (Plain<T> || std::is_enum_v<T> || std::same_as<T, bool>)
            copy(&value, sizeof value);
        else
            fields(*this, value);
    }

    void write(const Image& image)
    {
        if (m_rows == PixelRows::Plain)
            return fields(*this, image);
        Image differences = image;
        for (std::size_t row = bytesPerRow(image), at = row; at < image.pixels.size(); ++at)
            differences.pixels[at] -= image.pixels[at - row];
        fields(*this, std::as_const(differences));
    }

    void write(const std::filesystem::path& path) { write(path.string()); }
    void write(const std::string& text) { writeList(text); }
    template <class T> void write(const std::vector<T>& list) { writeList(list); }

    template <class T, std::size_t Size> void write(const std::array<T, Size>& list)
    {
        for (const T& each : list)
            write(each);
    }

    /// 0 for null, or a number from 1 in order of first use. The object itself follows its first use.
    template <class T> void write(const std::shared_ptr<const T>& shared)
    {
        if (!shared) {
            write(std::uint64_t{0});
            return;
        }
        const auto [entry, isNew] = m_shared.try_emplace(shared.get(), m_shared.size() + 1);
        write(entry->second);
        if (isNew)
            write(*shared);
    }

    template <class List> void writeList(const List& list)
    {
        write(std::uint64_t{list.size()});
        if constexpr (Plain<typename List::value_type>) {
            copy(list.data(), list.size() * sizeof list[0]);
        } else {
            for (const auto& each : list)
                write(each);
        }
    }

    void copy(const void* data, std::size_t size) { m_bytes.append(static_cast<const char*>(data), size); }

    PixelRows m_rows;
    std::string m_bytes;
    std::unordered_map<const void*, std::uint64_t> m_shared;
};

/// After a fault it reads nothing more, so callers check once, at the end.
class Reader {
public:
    Reader(std::string_view bytes, PixelRows rows) : m_rest(bytes), m_rows(rows) {}

    template <class... Values> void operator()(Values&... values) { (read(values), ...); }

    bool isFinished() const { return !m_failed && m_rest.empty(); }

private:
    struct Shared {
        std::type_index type;
        std::shared_ptr<const void> object;
    };

    template <class T> T next()
    {
        T value{};
        read(value);
        return value;
    }

    template <class T> void read(T& value)
    {
        if constexpr (Plain<T> || std::is_enum_v<T>)
            copy(&value, sizeof value);
        else
            fields(*this, value);
    }

    void read(Image& image)
    {
        fields(*this, image);
        if (m_rows == PixelRows::Plain)
            return;
        const std::span<std::uint8_t> pixels = image.pixels;
        for (std::size_t row = bytesPerRow(image), at = row; at < pixels.size(); ++at)
            pixels[at] += pixels[at - row];
    }

    void read(bool& flag) { flag = next<std::uint8_t>() != 0; }
    void read(std::filesystem::path& path) { path = next<std::string>(); }
    void read(std::string& text) { readList(text); }
    template <class T> void read(std::vector<T>& list) { readList(list); }

    template <class T, std::size_t Size> void read(std::array<T, Size>& list)
    {
        for (T& each : list)
            read(each);
    }

    template <class T> void read(std::shared_ptr<const T>& shared)
    {
        const auto number = next<std::uint64_t>();
        if (number == 0)
            return;
        if (number == m_shared.size() + 1) {
            const auto object = std::make_shared<T>();
            m_shared.push_back({typeid(T), object});
            read(*object);
        }
        if (number <= m_shared.size() && m_shared[number - 1].type == typeid(T))
            shared = std::static_pointer_cast<const T>(m_shared[number - 1].object);
        else
            m_failed = true;
    }

    /// Allocates only for bytes that are there, whatever the count says.
    template <class List> void readList(List& list)
    {
        using Item = List::value_type;
        const auto count = next<std::uint64_t>();
        if constexpr (Plain<Item>) {
            m_failed |= count > m_rest.size() / sizeof(Item);
            if (!m_failed && count > 0) {
                list.resize(count);
                copy(list.data(), count * sizeof(Item));
            }
        } else {
            while (list.size() < count && !m_failed)
                read(list.emplace_back());
        }
    }

    void copy(void* data, std::size_t size)
    {
        m_failed |= size > m_rest.size();
        if (m_failed)
            return;
        std::memcpy(data, m_rest.data(), size);
        m_rest.remove_prefix(size);
    }

    std::string_view m_rest;
    PixelRows m_rows;
    bool m_failed = false;
    std::vector<Shared> m_shared;
};

template <class T> std::string pack(const T& value, PixelRows rows = PixelRows::Plain)
{
    Writer writer(rows);
    writer(tag, version, value);
    return writer.take();
}

template <class T> Result<> unpack(std::string_view bytes, T& value, PixelRows rows = PixelRows::Plain)
{
    Reader reader(bytes, rows);
    std::uint32_t foundTag = 0;
    std::uint32_t foundVersion = 0;
    reader(foundTag, foundVersion);
    if (foundTag == tag && foundVersion != version)
        return Error{{}, concat("the imported data has version ", foundVersion, ", but this Kiln reads ", version)};
    reader(value);
    if (foundTag != tag || !reader.isFinished())
        return Error{{}, "the imported data is damaged"};
    return {};
}

} // namespace

std::string packModel(const ImportedModel& imported, PixelRows rows)
{
    return pack(imported, rows);
}

Result<ImportedModel> unpackModel(std::string_view bytes, PixelRows rows)
{
    ImportedModel imported;
    if (const Result<> read = unpack(bytes, imported, rows); !read)
        return read.error();
    if (const Result<> valid = validateModel(imported.model); !valid)
        return valid.error();
    return imported;
}

std::string packImage(const Image& image, PixelRows rows)
{
    return pack(image, rows);
}

Result<Image> unpackImage(std::string_view bytes, PixelRows rows)
{
    Image image;
    if (const Result<> read = unpack(bytes, image, rows); !read)
        return read.error();
    if (const Result<> valid = validateImage(image); !valid)
        return valid.error();
    return image;
}

std::string packError(const Error& error)
{
    return pack(error);
}

Error unpackError(std::string_view bytes)
{
    Error error;
    const Result<> read = unpack(bytes, error);
    return read ? error : read.error();
}

} // namespace kiln
