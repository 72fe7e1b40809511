# The environment in which Mesa acts as a driver that has OpenGL 3.3 and no more.
# Lowering the version alone removes no feature, so the extensions that later versions took in are switched off too,
# but for a dozen that Mesa always has and texture_storage_multisample, which takes multisample textures with it.
# "FC" also refuses what 3.3 deprecates, such as wide lines.
set(later_extensions
    draw_buffers_blend draw_indirect gpu_shader5 gpu_shader_fp64 sample_shading tessellation_shader
    texture_buffer_object_rgb32 texture_cube_map_array texture_gather texture_query_lod transform_feedback2
    transform_feedback3 ES2_compatibility shader_precision vertex_attrib_64bit viewport_array base_instance
    conservative_depth internalformat_query shader_atomic_counters shader_image_load_store shading_language_420pack
    shading_language_packing texture_compression_bptc transform_feedback_instanced arrays_of_arrays compute_shader
    copy_image ES3_compatibility explicit_uniform_location fragment_layer_viewport framebuffer_no_attachments
    internalformat_query2 multi_draw_indirect robust_buffer_access_behavior shader_image_size
    shader_storage_buffer_object stencil_texturing texture_buffer_range texture_query_levels
    texture_view buffer_storage clear_texture enhanced_layouts query_buffer_object
    texture_mirror_clamp_to_edge texture_stencil8 vertex_type_10f_11f_11f_rev clip_control
    conditional_render_inverted cull_distance derivative_control ES3_1_compatibility shader_texture_image_samples
    texture_barrier gl_spirv indirect_parameters pipeline_statistics_query polygon_offset_clamp
    shader_atomic_counter_ops shader_draw_parameters shader_group_vote spirv_extensions texture_filter_anisotropic
    transform_feedback_overflow_query)
list(TRANSFORM later_extensions PREPEND -GL_ARB_)
list(JOIN later_extensions " " later_extensions)
set(KILN_OLD_DRIVER MESA_GL_VERSION_OVERRIDE=3.3FC MESA_GLSL_VERSION_OVERRIDE=330
    "MESA_EXTENSION_OVERRIDE=${later_extensions}")
