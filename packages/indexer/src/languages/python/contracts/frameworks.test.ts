import test from 'ava';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

test('flask blueprints and views', (t) =>
  checkContracts(t, {
    'shop/__init__.py': `
      from flask import Flask
      from . import users
      def create_app():
          app = Flask(__name__)
          app.register_blueprint(users.users)
          app.register_blueprint(users.admin, url_prefix='/staff')
          app.add_url_rule('/items', view_func=users.Items.as_view('items'))
          @app.route('/')
          def home(): pass «provider http:GET /»
    `,
    'shop/users.py': `
      from flask import Blueprint, request
      from flask.views import MethodView
      users = Blueprint('users', __name__, url_prefix='/users')
      admin = Blueprint('admin', __name__, url_prefix='/admin')
      @users.route('/<int:id>', methods=['GET', 'PUT'])
      def user(id): «provider http:GET /users/{}» «provider http:PUT /users/{}»
          request.args.get('/x', user)
      @admin.post('/ban')
      def ban(): pass «provider http:POST /staff/ban»
      class Items(MethodView):
          def delete(self): pass «provider http:DELETE /items»
    `,
  }));

test('fastapi routers', (t) =>
  checkContracts(t, {
    'main.py': `
      from fastapi import FastAPI
      from items import router
      class Settings:
          prefix: str = '/api/v1'
      app = FastAPI()
      def ask(): pass «provider http:POST /ask»
      app.post('/ask')(ask)
      app.include_router(router, prefix=Settings().prefix)
    `,
    'items.py': `
      from fastapi import APIRouter
      router = APIRouter(prefix='/items')
      @router.get('/{item_id}')
      async def read(item_id): pass «provider http:GET /api/v1/items/{}»
    `,
  }));

test('django includes and the routers of its REST framework', (t) =>
  checkContracts(t, {
    'urls.py': `
      from django.urls import include, path
      from django.contrib import admin
      urlpatterns = [path('blog/', include('blog.urls')), path('admin/', admin.site.urls)]
    `,
    'blog/__init__.py': '',
    'blog/urls.py': `
      from django.urls import include, path, re_path
      from rest_framework.routers import DefaultRouter
      from . import views
      router = DefaultRouter()
      router.register('tags', views.Tags)
      urlpatterns = [
          re_path(r'^posts/(?P<slug>[^/]+)/$', views.post),
          path('drafts/', include([path('<int:pk>/', views.Draft.as_view())])),
          path('notes/', views.Notes.as_view()),
          path('pages/', views.Pages.as_view()),
          path('api/', include(router.urls)),
      ]
    `,
    'blog/views.py': `
      from django.views import View, generic
      from rest_framework import generics, viewsets
      from rest_framework.decorators import action
      def post(request, slug): pass «provider http:ANY /blog/posts/{}»
      class Draft(View):
          def put(self, request, pk): pass «provider http:PUT /blog/drafts/{}»
      class Notes(generics.ListCreateAPIView): «provider http:GET /blog/notes»
          def post(self, request): pass «provider http:POST /blog/notes»
      class Pages(generic.ListView): «provider http:ANY /blog/pages»
          def post(self, request): pass «provider http:POST /blog/pages»
      class Tags(viewsets.ReadOnlyModelViewSet): «provider http:GET /blog/api/tags/{}»
          def list(self, request): pass «provider http:GET /blog/api/tags»
          @action(detail=True, methods=['post'])
          def follow(self, request, pk): pass «provider http:POST /blog/api/tags/{}/follow»
    `,
  }));

test('requests, httpx, aiohttp and urllib', (t) =>
  checkContracts(t, {
    'calls.py': `
      import os, aiohttp, httpx, requests
      from urllib.request import Request, urlopen
      USERS = os.getenv('USERS', 'http://users/api')
      async def run(id):
          response = requests.get(f'{USERS}/users/{id}') «consumer http:GET /api/users/{}»
          response.json().get('/x')
          requests.Session().request('PUT', USERS + '/me') «consumer http:PUT /api/me»
          async with httpx.AsyncClient(base_url='http://stock/v2') as client:
              await client.post('/items') «consumer http:POST /v2/items»
          async with aiohttp.ClientSession() as session:
              session.delete('http://carts/carts/{}'.format(id)) «consumer http:DELETE /carts/{}»
          urlopen('http://a/ping') «consumer http:GET /ping»
          urlopen(Request('http://a/jobs', data=b'')) «consumer http:POST /jobs»
    `,
  }));

test('topics', (t) =>
  checkContracts(t, {
    'bus.py': `
      import os, nats, pika, redis
      from kafka import KafkaConsumer, KafkaProducer
      KafkaProducer().send(os.environ.get('TOPIC', 'orders'), b'') «provider topic:orders»
      KafkaConsumer('paid', group_id='a') «consumer topic:paid»
      def on_task(*message): pass «consumer topic:task.made» «consumer topic:tasks»
      async def run(cache):
          await (await nats.connect()).subscribe('tasks', cb=on_task)
          channel = pika.BlockingConnection().channel()
          channel.basic_publish(exchange='', routing_key='jobs', body='') «provider topic:jobs»
          channel.queue_bind(queue='mine', exchange='shop', routing_key='task.made')
          channel.basic_consume(queue='mine', on_message_callback=on_task)
          redis.Redis().publish('news', '') «provider topic:news»
          cache.publish('news', '')
    `,
  }));

test('aio-pika, and a name that is built in steps', (t) =>
  checkContracts(t, {
    'bus.py': `
      import aio_pika
      async def run(message):
          channel = await (await aio_pika.connect_robust('')).channel()
          key = 'order'
          key += '.made'
          await channel.default_exchange.publish(message, routing_key=key) «provider topic:order.made»
          queue = await channel.declare_queue('mine')
          await queue.bind(await channel.declare_exchange('logs'))
          await queue.consume(lambda message: None) «consumer topic:logs»
    `,
  }));
