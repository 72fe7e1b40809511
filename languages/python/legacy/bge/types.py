"""The classes, for scripts that derive from them or test for them."""

from . import _actions, _actuators, _armatures, _bricks, _components, _engine, _filters, _finders, _gamepads, _games
from . import _input, _lights, _meshes, _movers, _physics, _players, _sensors, _shaders, constraints
from ._cameras import KX_Camera as KX_Camera  # noqa: F401
from ._list import CListValue as CListValue
from ._objects import BL_ArmatureObject, KX_FontObject, KX_GameObject, KX_NavMeshObject  # noqa: F401
from ._scenes import KX_Scene as KX_Scene  # noqa: F401

EXP_ListValue = CListValue
PyObjectPlus = EXP_PyObjectPlus = CValue = EXP_Value = SCA_IObject = object
SCA_ANDController = SCA_ORController = SCA_NANDController = SCA_NORController = SCA_XORController = \
    SCA_XNORController = _bricks.SCA_IController

globals().update(_engine.refusals("bge.types", "KX_BatchGroup KX_MeshBuilder KX_LodManager KX_LodLevel"))
for _module in (_actions, _actuators, _armatures, _bricks, _components, _filters, _finders, _gamepads, _games, _input,
                _lights, _meshes, _movers, _physics, _players, _sensors, _shaders, constraints):
    globals().update({name: getattr(_module, name) for name in getattr(_module, "__all__", ())
                      if isinstance(getattr(_module, name), type)})
