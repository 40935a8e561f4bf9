using System;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>
    /// The C functions. Only numbers, pointers and handles cross, so nothing is marshalled or allocated.
    /// </summary>
    static unsafe class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "gait";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* gait_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float gait_sin(float degrees);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float gait_cos(float degrees);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float gait_atan2(float y, float x);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float gait_wrap_angle(float degrees);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float gait_ease(float value, float goal, float halfLife, float seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Vec3 gait_direction(float yaw, float pitch);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float gait_yaw_of(Vec3 direction);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Quat gait_quat_turn(Vec3 axis, float degrees);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Quat gait_quat_look(Vec3 direction);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Quat gait_quat_then(Quat first, Quat second);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Vec3 gait_quat_rotate(Quat rotation, Vec3 vector);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_world_def_init(WorldDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_world_create(WorldDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_world_destroy(IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float gait_world_tick_rate(NativeHandle world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_world_tick(NativeHandle world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_step(NativeHandle world, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_shift_origin(NativeHandle world, Vec3 origin, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_mesh_def_init(MeshDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_height_field_def_init(HeightFieldDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_world_store_mesh(NativeHandle world, MeshDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_world_store_height_field(NativeHandle world, HeightFieldDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_release_mesh(NativeHandle world, ulong mesh, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_shape_def_init(ShapeDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_world_add_shape(NativeHandle world, ShapeDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_remove_shape(NativeHandle world, ulong shape, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_world_find_shape(NativeHandle world, ulong key, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_enable_shape(NativeHandle world, ulong shape, byte enabled, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_set_surface(NativeHandle world, ulong shape, Surface* surface,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_move_shape(NativeHandle world, ulong shape, Placement* to, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_place_shape(NativeHandle world, ulong shape, Placement* at, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_shape_transform(NativeHandle world, ulong shape, float fraction,
            Placement* transform, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_filter_init(Filter* filter, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_cast_ray(NativeHandle world, Vec3 from, Vec3 to, Filter* filter, Hit* hit,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_cast_sphere(NativeHandle world, Vec3 from, Vec3 to, float radius,
            Filter* filter, Hit* hit, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_overlap(NativeHandle world, Vec3 a, Vec3 b, float radius, Filter* filter,
            Hit* hits, uint capacity, uint* count, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_floor_query_init(FloorQuery* query, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_world_find_floor(NativeHandle world, FloorQuery* query, Vec3* feet,
            Error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* gait_style_name(uint index);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint gait_setting_count();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_setting_at(uint index, NativeSettingInfo* info, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_setting_find(byte* name, NativeSettingInfo* info, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_settings_create(byte* style, Allocator* allocator, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_settings_destroy(IntPtr settings);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_settings_copy(NativeHandle to, NativeHandle from, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_settings_set_style(NativeHandle settings, byte* style, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* gait_settings_style(NativeHandle settings);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_settings_set_id(NativeHandle settings, uint id, double value, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_settings_get_id(NativeHandle settings, uint id, double* value, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_settings_set_text(NativeHandle settings, byte* name, byte* text, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_settings_check(NativeHandle settings, Error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_settings_load(NativeHandle settings, byte* text, UIntPtr size, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern UIntPtr gait_settings_print(NativeHandle settings, byte* buffer, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_motor_def_init(MotorDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_motor_create(NativeHandle world, MotorDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_motor_destroy(IntPtr motor);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_motor_key(NativeHandle motor);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_motor_move(NativeHandle motor, Vec3 displacement, MoveFlags flags, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_motor_teleport(NativeHandle motor, Vec3 position, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_motor_set_up(NativeHandle motor, Vec3 up, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_motor_get_state(NativeHandle motor, MotorState* state, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern BodyEvent* gait_motor_events(NativeHandle motor, uint* count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Command gait_command_make(float right, float forward, float heading, float pitch,
            uint buttons);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_character_def_init(CharacterDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_character_create(NativeHandle world, CharacterDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_character_destroy(IntPtr character);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_character_settings(NativeHandle character);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_character_key(NativeHandle character);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern BodyEvent* gait_character_events(NativeHandle character, uint* count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_character_motor(NativeHandle character);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_character_walk_to(NativeHandle character, Vec3 mark, float speed, Intent* intent,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_character_step(NativeHandle character, Intent* intent, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_character_pose(NativeHandle character, float fraction, CharacterPose* pose,
            Error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_camera_def_init(CameraDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_camera_create(NativeHandle character, CameraDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_camera_destroy(IntPtr camera);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_set_aspect(NativeHandle camera, float aspect, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_turn(NativeHandle camera, Look* look, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_aim(NativeHandle camera, Command* command, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_follow(NativeHandle camera, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_view(NativeHandle camera, float fraction, Look* unused, CameraView* view,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_set_view(NativeHandle camera, float yaw, float pitch, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_cut(NativeHandle camera, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_set_pose(NativeHandle camera, Placement* pose, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_move_pose(NativeHandle camera, Placement* to, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_blend(NativeHandle camera, float seconds, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_shake(NativeHandle camera, Vec3 impulse, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_set_targets(NativeHandle camera, LockTarget* targets, uint count,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_lock(NativeHandle camera, ulong key, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_camera_locked(NativeHandle camera, LockTarget* target);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_clock_init(ClockState* clock, float tickRate, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_clock_advance(ClockState* clock, double seconds, Frame* frame, Error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_input_init(NativeInput* input, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_input_set(NativeInput* input, Control action, byte down);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_input_next_frame(NativeInput* input);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_player_def_init(PlayerDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_player_create(NativeHandle world, PlayerDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_player_destroy(IntPtr player);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_update(NativeHandle player, NativeInput* input, double seconds,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_begin_frame(NativeHandle player, NativeInput* input, Frame* frame,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_step(NativeHandle player, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_end_frame(NativeHandle player, float fraction, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_view(NativeHandle player, CameraView* view);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_pose(NativeHandle player, CharacterPose* pose);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern BodyEvent* gait_player_events(NativeHandle player, uint* count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern PlayerRequests gait_player_requests(NativeHandle player);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_direct(NativeHandle player, Intent* intent, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_enable_input(NativeHandle player, byte enabled, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_set_spawn(NativeHandle player, Vec3 position, float yaw, Vec3 up,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_respawn(NativeHandle player, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_intent(NativeHandle player, Intent* intent, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_player_character(NativeHandle player);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_player_camera(NativeHandle player);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint gait_rules_version();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_command_pack(Command* command, byte* bytes, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_command_unpack(byte* bytes, UIntPtr size, Command* command, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_character_save(NativeHandle character, byte* bytes, UIntPtr capacity,
            UIntPtr* size, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_character_restore(NativeHandle character, byte* bytes, UIntPtr size,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_character_hash(NativeHandle character);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_save(NativeHandle player, byte* bytes, UIntPtr capacity, UIntPtr* size,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_player_restore(NativeHandle player, byte* bytes, UIntPtr size, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong gait_player_hash(NativeHandle player);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_predictor_def_init(PredictorDef* def, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_predictor_create(NativeHandle character, PredictorDef* def, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gait_predictor_create_for_player(NativeHandle player, PredictorDef* def,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gait_predictor_destroy(IntPtr predictor);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_predictor_record(NativeHandle predictor, ulong tick, Intent* intent,
            Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_predictor_correct(NativeHandle predictor, ulong tick, byte* snapshot,
            UIntPtr size, Correction* correction, Error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gait_predictor_restart(NativeHandle predictor, ulong tick, byte* snapshot,
            UIntPtr size, Error* error);
    }
}
